"""The 3D site. It reads the state and the rules' events, and changes neither."""
