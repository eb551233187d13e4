"""Find the procedures that worked in conversations, and assemble their runs into playbooks."""
