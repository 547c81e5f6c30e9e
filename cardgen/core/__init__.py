"""What any program needs: located errors, typed records, bounded reads, whole writes, a cache and workers."""
