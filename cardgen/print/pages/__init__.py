"""Faces to files: page geometry, PDF, images and Tabletop Simulator."""
