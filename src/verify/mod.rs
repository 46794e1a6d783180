//! Testing graders on their own right and wrong programs.
