"""What the page can ask for, a module to each screen or job. `server/actions.py` lists them all."""
