edition: 2
templates: own
