"""What builds the site, with the `docs` extra, and what runs inside its pages."""
