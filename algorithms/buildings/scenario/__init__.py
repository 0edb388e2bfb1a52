"""What the user knows or plans, matched to the buildings."""
