"""What the Print screen can make. A new product is a function and a line of `PRODUCTS`, both in `products.py`."""
