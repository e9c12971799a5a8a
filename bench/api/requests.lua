-- For wrk. Sends the requests in a file in turn, and checks that each answer matches a pattern.
-- A line is a path, a token and a body, with tabs between them. With a body it is a POST.
local requests, sent = {}, 0
local pattern
wrong = 0

function init(args)
  pattern = args[2]
  for line in io.lines(args[1]) do
    local path, token, body = line:match('^([^\t]*)\t([^\t]*)\t(.*)$')
    local headers = { ['Content-Type'] = 'application/json' }
    if token ~= '' then headers['Authorization'] = 'Bearer ' .. token end
    local post = body ~= ''
    requests[#requests + 1] = wrk.format(post and 'POST' or 'GET', path, headers, post and body or nil)
  end
end

function request()
  sent = sent + 1
  return requests[(sent - 1) % #requests + 1]
end

function response(status, _, body)
  if status ~= 200 or not body:find(pattern) then wrong = wrong + 1 end
end

local thread
function setup(only) thread = only end

function done(summary)
  local errors = summary.errors
  local failed = thread:get('wrong') + errors.connect + errors.read + errors.write + errors.timeout
  io.write(string.format('RESULT %d %d %d\n', summary.requests, summary.duration, failed))
end
