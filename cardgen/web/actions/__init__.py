"""What the page can ask for, a module to each screen or job. `server/routes.py` lists them all."""
