cli-graphics = 用像素绘制图表的方式；auto 询问终端，off 只用字符
