import json, subprocess

engine = subprocess.Popen(["mitraille", "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

def call(method, **params):
    print(json.dumps({"version": 1, "id": 0, "method": method, "params": params}), file=engine.stdin, flush=True)
    return json.loads(engine.stdout.readline())

for chance in call("odds", file="hussars")["result"]["outcomes"]:
    print(chance["probability"], chance["text"])
