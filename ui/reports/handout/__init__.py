"""The one page to hand over, made on a print layout."""
