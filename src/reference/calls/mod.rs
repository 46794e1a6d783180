//! Classes whose methods are called and compared with a model.
