"""Houses as data: a small vocabulary of bodies and roofs, drafted into bricks in laying order."""
