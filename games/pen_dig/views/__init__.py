"""What Pen Dig shows. Views read the rules and their events, and change nothing."""
