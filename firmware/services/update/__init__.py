"""Updates that are tried before they are kept. See docs/developer/image.md."""
