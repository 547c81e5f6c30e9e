"""The Print screen. `products.py` lists all that it can make."""
