"""Pages that are read: the rulebook, the build guide and the playtest report."""
