"""What the server spends on its visitors. A form field's limits are declared with its option."""

MB = 1_000_000

MOST_UPLOAD_MB = 3  # all files of one request; our PDF of 150 usual boards takes 2
MOST_BODY_BYTES = 4_500_000  # those in base64, and the options
MOST_PHOTO_MB = 15  # a HEIC or a scanned PDF, which the browser can't shrink
MOST_INCOMING_BYTES = 60 * MB  # in all requests that are unfinished or unanswered
MOST_SWISS_ENTRANTS = 300  # in pairs, as many boards in a round as any order may have
MOST_NEW_TOURNAMENT_BYTES = 2 * MB  # with its rounds, its file must still be an upload

JOB_SECONDS = 300
LOOKING_SECONDS = 30  # into a saved file
PHOTO_SECONDS = 60
JOB_WORKERS = 3  # one of them is kept for short jobs
SHORT_JOB_SECONDS = 3
MOST_WAITING_JOBS = 48
UNASKED_SECONDS = 5  # then a job is dropped

PICTURE_SECONDS = 30
PICTURE_WORKERS = 2
MOST_WAITING_PICTURES = 200  # a browser asks for six at a time
WIDEST_PICTURE = 2400

MOVE_SECONDS = 20
MOVE_WORKERS = 2
MOST_WAITING_MOVES = 40
HINT_WORKERS = 1  # each would hold a solver of its own, which takes 90 MB
MOST_WAITING_HINTS = 30
MOST_ENTAGON_MOVES = 5000  # each request replays them; the designers' rules set no end
MOST_ENTAGON_BYTES = 200_000  # those moves, and the largest deck

# With the libraries, these keep the server and its workers under 1 GB.
MOST_BYTES_IN_WORKERS = 500 * MB  # in all that are at work; beyond it the largest is ended
MOST_IDLE_WORKER_BYTES = 150 * MB
MOST_RESULT_BYTES = 40 * MB
MOST_KEPT_BYTES = 100 * MB
MOST_REMEMBERED_BYTES = 20 * MB
MOST_TABS_BYTES = 40 * MB  # the names and files that outlive a reload
MOST_TRACED_BYTES = 10 * MB  # the lines from photos, while their spots are settled
KEPT_SECONDS = 30 * 60

# A request that waits for a worker holds a thread, and the home page must still find one.
THREADS = MOST_WAITING_JOBS + MOST_WAITING_PICTURES + MOST_WAITING_MOVES + MOST_WAITING_HINTS + 32
CONNECTIONS = 500
