"""The steps of the build guide, a module for each kind of part."""
