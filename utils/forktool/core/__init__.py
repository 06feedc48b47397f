"""What every command needs: errors, processes, files, git, the layout, the pin."""
