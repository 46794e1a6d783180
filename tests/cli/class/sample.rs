//! The sample Blackboard download, from the first run to a filled gradebook.
