"""The median time from a touch to the flip that shows it, on a stand-in for the Pi's display."""

from tests.rigs.screen import play

LOADS_MS = ((3, 4), (5, 7), (8, 10))

print("| CPU and GPU a frame, ms | always queued, ms | tapdeck, ms | frames a second |")
print("| --- | --- | --- | --- |")
for cpu_ms, gpu_ms in LOADS_MS:
    queued_ms, _ = play(cpu_ms, gpu_ms, always_queued=True)
    delay_ms, rate = play(cpu_ms, gpu_ms)
    print(f"| {cpu_ms} and {gpu_ms} | {queued_ms:.1f} | {delay_ms:.1f} | {rate:.1f} |")
