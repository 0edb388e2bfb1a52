"""An earlier result, as the input of a tool that checks or uses it."""
