"""Dot and Cross: tap every dot, and leave every cross alone."""
