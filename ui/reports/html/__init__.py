"""The HTML report: its page, templates and charts."""
