"""What each verb in verbs.py does where no rule of the world steps in."""
