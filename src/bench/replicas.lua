-- Has wrk ask for each recorded reply in turn, and count those that fail or differ by a byte.
local requests, expected, threads = {}, {}, {}
local sent = 0
wrong = 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  for line in io.lines(args[1]) do
    local path, file = line:match("(%S+) (%S+)")
    table.insert(requests, wrk.format("GET", path))
    expected[io.open(file, "rb"):read("*a")] = true
  end
  table.insert(requests, wrk.format("POST", "/judge/catch-cow", nil, "5 17\n4 7\n"))
  expected["4\n2\n"] = true
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

function response(status, _, body)
  if status ~= 200 or not expected[body] then
    wrong = wrong + 1
  end
end

function done(summary)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.timeout + threads[1]:get("wrong")
  print(string.format("%d requests, %d failed or different", summary.requests, failed))
end
