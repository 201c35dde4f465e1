"""High scores, awards and the records that outlast a day."""
