"""DBA on a measured table: the umpire holds every position."""
