kind: scenario
name: First Blood
sides: [Star Phoenix, Alorean Clipper]
