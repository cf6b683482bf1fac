"""Coup-De-Grace, a skirmish game on a square grid."""
