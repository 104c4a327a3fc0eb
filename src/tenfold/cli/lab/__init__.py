"""What the lab's commands share: their options, their progress and their results."""
