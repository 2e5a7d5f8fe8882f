"""A walk through rooms, in the classic house or in any world."""
