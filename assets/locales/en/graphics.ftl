cli-graphics = How to draw charts in pixels; auto asks the terminal, and off keeps to characters
