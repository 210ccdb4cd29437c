# Made by `make translations`. Edit grader/messages/zh_CN/pages.po, not this file.
---
all_right: 全部正确。
answer_again: 隐藏答案，再试一次
check: 检查我的预测
close: 关闭
contents: 目录
dark: 深色模式
grade_too: 想计入练习册的进度，请把预测填进文件，然后输入：
grade_with: 在你的练习册里编辑这个文件，然后用这条命令评分：
guess_compare: 请和下面的答案对照一下。
guess_wrong: 不太对，答案在下面。
interviews: 面试与崩溃
label: 标签
language: 简体中文
lessons: 课程
meant_that: 我就是这个意思
plain_c: '查看纯 C 代码'
plain_c_under: '{mode} 下的纯 C 代码'
practice: 动手练习
prediction_of: '{mode} 下的 {label}'
reference: 参考
repository: 获取练习册
right: 正确
score: '已答对 {right} 项，共 {total} 项'
search: 搜索
search_example: '搜索 __forwarding、循环引用或崩溃信息'
search_found: '找到 {count} 个小节'
search_nothing: 没有同时包含这些词的小节。
show_answer: 显示答案
start: 从这里开始
step_through: 单步执行
title: 'Blocks 练习册'
trace_alone: 在新窗口中打开
trace_of: '逐步查看 {file} 的运行过程'
was_right: 我答对了
was_wrong: 我答错了
whole_file: 查看完整文件
wrong: 不对，看看原因
you_said: 你的回答：
your_answer: 你怎么看？写几个字就行。
your_output: 写下你认为它会输出的内容。
