"""Serving tables: who may enter, one writer for each, and word to whoever is watching."""
