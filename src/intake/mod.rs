//! Reading what students handed in: folders, archives and LMS downloads.
