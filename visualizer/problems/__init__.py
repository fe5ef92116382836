"""What courses and judges ask: how the input is written and read, which inputs are valid, and the answer."""
