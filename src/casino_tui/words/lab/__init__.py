"""The lab's answers, in sentences and charts."""
