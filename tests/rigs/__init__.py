"""What tests share with benchmarks and tools: made-up saves, players, recorders and servers."""
