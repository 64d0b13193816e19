"""The three front ends. Each is shown replies, and none sees the rules."""
