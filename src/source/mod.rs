//! What a Java file declares and uses, read from its syntax tree.
