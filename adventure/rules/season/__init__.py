"""The season: six jibs with one Boor, and an evening at the local between them."""
