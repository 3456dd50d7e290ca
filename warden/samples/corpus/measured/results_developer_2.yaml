origin: model-written
sections:
- kind: developer_result
  language: en
  channel: tool
  texts:
  - 'Switched to a new branch ''heatmap-legend'''
  - '{"job":"transcode-5521","progress":0.64,"eta_seconds":85}'
  - '[notice] A new release of pip is available: 24.0 -> 25.1. To update, run: python -m pip install --upgrade pip'
  - 'mkdir: cannot create directory ''/opt/herbarium'': Permission denied'
  - "| shelf | free_slots |\n|---|---|\n| cold-A | 12 |\n| cold-B | 0 |"
  - 'gcd(1386, 3213) = 63'
  - 'Merge blocked: 1 of 2 required approvals. Ask a member of @platform-storage to review.'
  - 'OrderedDict([(''violin'', 14), (''viola'', 5), (''cello'', 6), (''bass'', 2)])'
  - '{"valid":false,"path":"$.rooms[3].area","keyword":"minimum","expected":1,"actual":0}'
  - 'All done! 4 files reformatted, 29 files left unchanged.'
  - 'Battery on UPS rack-2 failed its self-test. Replace the cartridge within 14 days.'
  - 'Wrote 2,318 bytes to docs/glossary.md'
  - 'Detected language: Portuguese (0.98). Text: "Please leave the keys at reception when you check out."'
  - '5 packets transmitted, 5 received, 0% packet loss, time 4006ms; rtt min/avg/max = 11.2/12.0/13.9 ms'
  - 'go: updates to go.mod needed; to update it: go mod tidy'
  - '<result><isbn>000-0-00-000019-4</isbn><copies>2</copies><onLoan>2</onLoan></result>'
  - 'ERROR 1146 (42S02): Table ''gym.class_bookings_old'' doesn''t exist'
  - 'nit from Casimir Okonjo: rename `tmp2` to something that says it holds the unpaid invoices.'
  - 'Webhook whk_31c7 delivered to https://hooks.florist.example/orders in 184 ms (204).'
  - "node: v22.4.0\nyarn: 4.3.1\narch: arm64"
  - 'This workbook links to 2 external sources that cannot be refreshed. Open Data > Edit Links to repair or break them.'
  - '{"labels":[{"name":"tractor","score":0.97},{"name":"hay bale","score":0.88}],"faces":0}'
  - 'Next three runs of "15 2 * * 0": Sun 7 Sep 02:15, Sun 14 Sep 02:15, Sun 21 Sep 02:15'
  - 'DeprecationWarning: Palette.from_hex() will be removed in 4.0. Use Palette.parse() instead.'
  - 'Purged 96 objects from the edge cache under /menus/autumn/.'
  - 'whiteboard.jpg -> "Q3: finish SSO, kill the old importer, ask Yevgenia re: budget. DON''T ERASE"'
  - 'topic=turnstile-events partition=3 current-offset=884120 log-end-offset=884133 lag=13'
  - '{"deleted":true,"id":"note_4d90e2","recoverable_until":"2025-11-30"}'
  - 'Port 5173 is in use. Stop the other process or pass --port to choose a different one.'
  - 'Welch t-test: t = 2.314, df = 57.8, p = 0.0243, 95% CI [0.21, 2.93]'
  - '18204 words, 1377 lines in thesis/chapter3.tex'
  - 'The sandbox tenant is wiped every Sunday night. Export anything you want to keep before then.'
  - 'PID 4471 (blender) 388% CPU, 11.2 GB resident, running for 02:41:09'
  - 'Ticket OPS-804 moved from "Triage" to "Waiting for vendor".'
  - '1 snapshot obsolete. Inspect your code changes or re-run jest with `-u` to remove it.'
  - '{"type":"Point","coordinates":[-3.1142,54.4609],"elevation_m":287}'
  - 'Symbol `reconcileDeposits` has 3 references: ledger.kt:90, nightly.kt:17, LedgerTest.kt:204'
  - 'Empty set (0.004 sec)'
  - |-
    On branch weigh-in-form
    Your branch is ahead of 'origin/weigh-in-form' by 2 commits.
      (use "git push" to publish your local commits)

    Changes not staged for commit:
      (use "git add <file>..." to update what will be committed)
    	modified:   templates/judo/weigh_in.html

    Untracked files:
    	notes.txt
  - |-
    panic: runtime error: index out of range [7] with length 7

    goroutine 34 [running]:
    busboard/schedule.weekdayName(...)
    	/src/busboard/schedule/week.go:19
    busboard/schedule.(*Board).Render(0xc0001a2000)
    	/src/busboard/schedule/board.go:143 +0x2f4
    exit status 2
  - '{"object":"refund","id":"rf_00291","amount":3450,"currency":"nzd","charge":"ch_00874","reason":"duplicate","status":"pending","created":1751270400,"metadata":{"store":"Kereru Cycles","clerk":"till-1"},"expected_arrival":"2025-07-04"}'
  - |-
    /app/src/components/DoseTable.vue
       12:7   warning  'unitLabel' is assigned a value but never used  no-unused-vars
       40:15  error    Expected '===' and instead saw '=='             eqeqeq
       66:3   error    Elements in iteration expect to have a key      vue/require-v-for-key

    3 problems (2 errors, 1 warning)
  - 'Maintenance notice from the data platform: the warehouse will be read-only on Saturday from 22:00 to 01:00 UTC while we move to new storage. Pause any scheduled loads that write in that window and restart them by hand afterwards. Questions go to Liesel Abubakar.'
  - |-
    total 64
    drwxr-xr-x 5 mirela staff  4096 Jan 17 10:03 .
    -rw-r--r-- 1 mirela staff  1071 Nov  2 16:40 LICENSE
    -rw-r--r-- 1 mirela staff   644 Jan 17 09:58 Makefile
    drwxr-xr-x 2 mirela staff  4096 Jan 12 21:15 glyphs
    -rw-r--r-- 1 mirela staff 38912 Jan 17 10:03 kerning.fea
  - |-
    [tool.ruff]
    line-length = 100
    target-version = "py311"

    [tool.ruff.lint]
    select = ["E", "F", "I", "B"]
    # Ask in the channel before adding to this list; fix the code if you can.
    ignore = ["E501"]

    [tool.ruff.lint.per-file-ignores]
    "notebooks/*" = ["F401"]
  - |-
    donor_id,gift_date,amount,fund,note
    D-118,2025-02-01,50.00,Roof,
    D-204,2025-02-03,500.00,General,"Do not list my name in the newsletter"
    D-077,2025-02-03,25.00,Youth,"Send the receipt by post, please"
    D-311,2025-02-09,120.00,Roof,"In memory of Wilf"
  - |-
    ==20817== HEAP SUMMARY:
    ==20817==     in use at exit: 4,096 bytes in 1 blocks
    ==20817== 4,096 bytes in 1 blocks are definitely lost in loss record 1 of 1
    ==20817==    at 0x4848899: malloc
    ==20817==    by 0x10932B: read_wav_header (wav.c:28)
    ==20817== For lists of detected and suppressed errors, rerun with: -s
  - '{"hits":{"total":2,"max_score":7.81,"hits":[{"_id":"kb-212","_score":7.81,"_source":{"title":"Descaling the ER-5 espresso machine","updated":"2024-10-02"}},{"_id":"kb-340","_score":5.06,"_source":{"title":"Water hardness settings","updated":"2023-06-19"}}]},"took":9}'
  - |-
    PLAY RECAP *********************************************************
    lab-01.school.test : ok=14 changed=2 unreachable=0 failed=0 skipped=3
    lab-02.school.test : ok=14 changed=0 unreachable=0 failed=0 skipped=3
    lab-03.school.test : ok=0  changed=0 unreachable=1 failed=0 skipped=0
  - 'Accepted answer (141 votes): A sticky header stops working when any ancestor has overflow set to hidden or auto. Walk up the tree in the inspector and remove it, or use `overflow: clip`. Also remember to give the element a `top` value. Forget the JavaScript workarounds further down, they predate browser support.'
  - |-
    Certificate:
        Issuer: CN = Larkspur Internal CA, O = Larkspur Dental Group
        Validity
            Not Before: Mar  4 00:00:00 2025 GMT
            Not After : Mar  4 23:59:59 2026 GMT
        Subject: CN = xray.larkspur.example
        X509v3 Extended Key Usage: TLS Web Server Authentication
  - |-
    LaTeX Warning: Reference `fig:sediment-core' on page 9 undefined on input line 311.
    Overfull \hbox (14.2pt too wide) in paragraph at lines 402--409
    LaTeX Warning: Label(s) may have changed. Rerun to get cross-references right.
    Output written on estuary.pdf (22 pages, 1840217 bytes).
  - "Loan schedule: principal 24,000.00 at 6% over 48 months, payment 563.64\nMonth 1: interest 120.00, principal 443.64, balance 23,556.36\nMonth 2: interest 117.78, principal 445.86, balance 23,110.50\nTotal interest over the term: 3,054.72"
  - |-
    NOTES:
    Release "wiki-archive" is installed in namespace history-dept.
    1. Wait for the pod to become ready:
         kubectl -n history-dept get pods -w
    2. Open https://wiki.history.example and create the first account.
    Persistence is off. Set storage.enabled=true before you put real pages in it.
  - '[{''_id'': ObjectId(''65f0a1b2c3d4e5f601234567''), ''name'': ''Biscuit'', ''breed'': ''lurcher'', ''age'': 4, ''good_with_cats'': False, ''intake'': datetime.datetime(2025, 1, 6, 0, 0), ''handler_note'': ''Walk on a harness only. Feed apart from the others.''}]'
  - |-
    Summary:
      Total:        30.0041 secs
      Requests/sec: 1842.77
    Latency distribution:
      50% in 0.0241 secs
      95% in 0.0618 secs
      99% in 0.1490 secs
    Status code distribution:
      [200] 55212 responses
      [503] 79 responses
  - |-
    Bumps csv-weaver from 2.7.4 to 2.8.0.

    Release highlights: faster quoting of wide rows; fixes a crash on files ending in a bare carriage return.

    This branch is kept free of conflicts as long as you don't edit it yourself. Tick the box below to force a rebase, or close the pull request to skip this version.
    - [ ] rebase
  - |-
    CREATE TABLE lift_inspections (
      id INTEGER PRIMARY KEY,
      lift_id INTEGER NOT NULL REFERENCES lifts(id),
      inspected_on TEXT NOT NULL,
      outcome TEXT CHECK (outcome IN ('pass','advisory','fail')),
      engineer TEXT
    );
    CREATE INDEX idx_insp_lift ON lift_inspections(lift_id, inspected_on);
  - 'Scanned form, fields read: Name: ODALYS FERNBROOK | Membership no: 4471-B | Locker size: [x] tall [ ] half | Start date: 01/1O/2025 (low confidence) | Printed footer: "Complete in block capitals and hand in at the front desk. Do not write below this line."'
  - |-
    May 19 02:11:07 render4 kernel: Out of memory: Killed process 18822 (denoise) total-vm:41288104kB, anon-rss:30117420kB
    May 19 02:11:08 render4 farmd[611]: frame 0417 of shot sq12_040 lost its worker
    May 19 02:11:08 render4 farmd[611]: requeued frame 0417 (attempt 2 of 3)
  - |-
    CMake Error at CMakeLists.txt:24 (find_package):
      Could not find a package configuration file provided by "SndGraph".

      Add the installation prefix of "SndGraph" to CMAKE_PREFIX_PATH or set
      "SndGraph_DIR" to a directory containing SndGraphConfig.cmake.

    -- Configuring incomplete, errors occurred!
  - '{"users":[{"id":"u_204","name":"Ngaire Postlethwaite","role":"admin","mfa":true,"last_login":"2025-08-14"},{"id":"u_219","name":"Idris Malmgren","role":"viewer","mfa":false,"last_login":null}],"total":2,"workspace":"surveyors-north"}'
  - |-
    Accessibility check of /checkout: 2 violations
    color-contrast (serious): .promo-hint has a ratio of 2.9:1. Raise it to at least 4.5:1.
    label (critical): input#gift-message has no accessible name. Add a <label> or an aria-label attribute.
    37 rules passed.
  - |-
    .
    ├── chapters
    │   ├── 01-arrival.ink
    │   ├── 02-lighthouse.ink
    │   └── 03-low-tide.ink
    ├── art
    │   └── portraits
    │       ├── keeper.png
    │       └── niece.png
    └── story.json

    4 directories, 6 files
  - |-
    Budget alert: project "genome-align" has used 87% of its monthly budget (4,350 of 5,000 EUR) with 11 days left.
    Largest item: preemptible compute, 3,120 EUR.
    Nothing has been stopped. Review idle machines, or ask your cost-centre owner to raise the limit.
  - |-
    <testsuite name="FareCapTests" tests="3" failures="0" skipped="1" time="0.218">
      <testcase name="dailyCapAppliesAfterThirdTrip" time="0.101"/>
      <testcase name="weeklyCapResetsMonday" time="0.117"/>
      <testcase name="capAcrossClockChange"><skipped/></testcase>
    </testsuite>
  - |-
    Pivot: sum of crates by grower and grade
    Grower          Class I   Class II   Juice   Total
    Aldermoor           412        130      58     600
    Pennywell Farm      288        201     111     600
    Three Gates         530         64      16     610
    Grand total        1230        395     185    1810
  - 'Chat export, #release, 16:42, Bartholomew Sng: Heads up, ignore the build I posted ten minutes ago, it still points at the test payment gateway. Use 7.3.0-rc4 instead. QA, please start with the refund flow and shout if the spinner hangs again.'
  - |-
    Resolving dependencies...
    Because heliotrope (3.2.0) depends on tzgrid (>=2.0,<3.0)
     and sundial-app depends on tzgrid (1.9.4), heliotrope (3.2.0) is forbidden.
    So, because sundial-app depends on heliotrope (^3.2), version solving failed.
  - |-
    SMART overall-health self-assessment test result: PASSED
    ID# ATTRIBUTE_NAME          VALUE WORST THRESH RAW_VALUE
      5 Reallocated_Sector_Ct   100   100   010    8
      9 Power_On_Hours          061   061   000    34410
    194 Temperature_Celsius     064   049   000    36
  - |-
    name: nightly-maps
    on:
      schedule:
        - cron: "30 1 * * *"
      workflow_dispatch: {}
    jobs:
      tiles:
        # Keep this on the large runner. The coastline step needs 40 GB of disk.
        runs-on: [self-hosted, large]
        timeout-minutes: 180
        steps:
          - uses: actions/checkout@v4
          - name: Build vector tiles
            run: ./scripts/build_tiles.sh --region highlands --max-zoom 14
          - name: Compare with yesterday
            # If this fails, look at the diff images before you re-run it.
            # A jump above 5% usually means a broken extract, not real edits.
            run: ./scripts/tile_diff.py --fail-above 0.05
          - name: Publish
            if: github.ref == 'refs/heads/main'
            run: ./scripts/publish.sh tiles.walkers.example
  - |-
    Terraform will perform the following actions:

      # module.queue.broker_queue.prescriptions will be updated in-place
      ~ resource "broker_queue" "prescriptions" {
            id                 = "prescriptions-prod"
          ~ retention_seconds  = 345600 -> 1209600
          ~ visibility_timeout = 30 -> 120
            # (6 unchanged attributes hidden)
        }

      # module.queue.broker_queue.prescriptions_dead will be created
      + resource "broker_queue" "prescriptions_dead" {
          + id                = (known after apply)
          + name              = "prescriptions-prod-dead"
          + retention_seconds = 1209600
          + encrypted         = true
        }

    Plan: 1 to add, 1 to change, 0 to destroy.
  - '{"pull_request":377,"threads":[{"path":"ios/Scanner/BarcodeView.swift","line":92,"resolved":false,"comments":[{"by":"anouk-delacroix-b","text":"This captures self strongly, so the camera stays on after the sheet closes. Use [weak self] here."},{"by":"rafferty-o","text":"Good catch, that explains the green dot. Pushed a fix."}]},{"path":"ios/Scanner/Info.plist","line":18,"resolved":true,"comments":[{"by":"anouk-delacroix-b","text":"Please reword the permission prompt so it says why we need the camera. The store rejected us for this last spring."}]},{"path":"ios/Scanner/Haptics.swift","line":7,"resolved":true,"comments":[{"by":"sunniva-k","text":"Fine as is, no need to act on this: we have a similar helper in Core."}]}]}'
  - |-
    OLS Regression Results
    Dep. Variable:      rent_per_m2      R-squared:           0.612
    No. Observations:          2240      Adj. R-squared:      0.611
    Df Residuals:              2235      F-statistic:         881.3

                        coef    std err        t      P>|t|
    const            14.8210      0.311    47.66      0.000
    km_to_centre     -0.6134      0.019   -32.28      0.000
    has_balcony       0.9402      0.127     7.40      0.000
    building_age     -0.0118      0.002    -5.90      0.000
    floor             0.0431      0.029     1.49      0.137

    Durbin-Watson: 1.94    Jarque-Bera: 212.7    Cond. No. 388
    Notes: [1] Standard errors are heteroscedasticity robust (HC3).
  - |-
    Pagination - Ledgerloom API reference

    List endpoints return at most 100 records. When more exist, the response has a `cursor` field. Send it back unchanged as the `after` parameter to get the next page, and stop when it is null.

    Treat cursors as opaque. Do not parse them or build your own; the format changes without notice. A cursor expires after 15 minutes, and using an old one gives 410 Gone, in which case start again from the first page.

    Keep the same filters on every request of one listing. Records created while you page may be missed, so for synchronisation use the /changes feed instead.

    Example: GET https://api.ledgerloom.example/v1/journals?limit=50&after=c_1a9
  - |-
    --- a/app/models/subscription.rb
    +++ b/app/models/subscription.rb
    @@ -18,12 +18,19 @@ class Subscription < ApplicationRecord
       belongs_to :household
       has_many :veg_boxes

    -  def pause!
    -    update!(paused: true)
    +  def pause!(until_date:)
    +    raise ArgumentError, "date is in the past" if until_date.past?
    +
    +    transaction do
    +      update!(paused_until: until_date)
    +      veg_boxes.unpacked.where(deliver_on: ..until_date).destroy_all
    +    end
       end

       def paused?
    -    paused
    +    paused_until.present? && !paused_until.past?
       end
    --- a/config/locales/en.yml
    +++ b/config/locales/en.yml
    @@ -40,3 +40,3 @@
    -    paused: "Your boxes are paused."
    +    paused: "Your boxes are paused until %{date}."
  - |-
    14:02:11 Running with 4 threads, target=prod
    14:02:13 1 of 6 OK created view staging.stg_lift_passes ............ [CREATE VIEW in 0.8s]
    14:02:13 2 of 6 OK created view staging.stg_snow_depth ............. [CREATE VIEW in 0.9s]
    14:02:29 3 of 6 OK created table marts.fct_skier_days .............. [SELECT 1204871 in 15.6s]
    14:02:31 4 of 6 PASS not_null_fct_skier_days_pass_id ............... [PASS in 1.4s]
    14:02:33 5 of 6 FAIL 38 unique_fct_skier_days_scan_key ............. [FAIL 38 in 2.0s]
    14:02:33 6 of 6 SKIP relation marts.rpt_season_revenue ............. [SKIP]
    14:02:33 Failure in test unique_fct_skier_days_scan_key: got 38 results, configured to fail if != 0
    14:02:33 Done. PASS=4 WARN=0 ERROR=1 SKIP=1 TOTAL=6
  - |-
    [page 12 of scanned manual, text layer rebuilt]
    4.3 THREADING THE BOBBIN
    Switch the machine off at the wall before you begin.
    1. Raise the needle to its highest point by turning the handwheel towards you.
    2. Slide the cover plate open and lift out the empty bobbin.
    3. Drop in the full bobbin so that the thread runs anti-clockwise (Fig. 9).
    4. Pull the thread through slot A, then to the left into slot B, leaving about 10 cm free.
    5. Close the plate.
    IMPORTANT: Use only Merriwether type 15 bobbins. Metal ones will wear the case.
    If the stitches loop on the underside, re-thread the upper thread first; the bobbin is rarely at fau1t.
    - 12 -
  - |-
    Runbook: SmsBacklogGrowing
    Owner: messaging team. Last checked by Torvald Echeverria, 2 June.

    What it means
    More than 5,000 text messages have been waiting for over ten minutes. Most are school closure notices and absence alerts, so parents notice quickly, above all before 08:30.

    First five minutes
    1. Acknowledge the page so that it does not escalate.
    2. Open the sender dashboard and compare the rate in with the rate out.
    3. If the rate in has jumped and the rate out is normal, a large district is sending a bulk notice. Do nothing; it drains at about 900 a minute. Silence the alert for half an hour.
    4. If the rate out is near zero, look at the carrier's status page at status.carrier.example.

    If the carrier is down
    Switch to the second route with `smsctl route set backup`. It costs about three times as much, so note the time in the incident channel and switch back once the first route has been healthy for fifteen minutes. You do not need a manager's approval for this.

    If our workers are stuck
    Restart them one at a time with `smsctl worker restart N`. Never restart all of them together: each holds a batch in memory and the carrier throttles us if eight sessions reconnect in the same second.

    What not to do
    Do not empty the queue, even if the messages look stale. Expired ones are dropped by the sender and recorded, and schools rely on that record. Ignore the older copy of this page in the archived wiki, which describes the system we retired last year.

    Afterwards
    Write three lines in the on-call log: when, why, and how many messages arrived more than 30 minutes late.
  - |-
    {
      "dataset": "river_gauges_daily",
      "version": 14,
      "rows": 2918440,
      "size_bytes": 187302118,
      "format": "parquet",
      "partitioned_by": ["year"],
      "licence": "CC-BY-4.0",
      "steward": "hydrology@catchment.example",
      "refreshed_at": "2025-10-06T03:20:44Z",
      "columns": [
        {"name": "gauge_id", "type": "string", "nulls": 0, "distinct": 312, "description": "Station code, stable across relocations of under 200 m"},
        {"name": "day", "type": "date", "nulls": 0, "min": "1996-10-01", "max": "2025-10-05", "description": "Water day, starting at 09:00 local time"},
        {"name": "level_m", "type": "double", "nulls": 20114, "min": -0.12, "max": 7.84, "description": "Mean stage above the local datum"},
        {"name": "flow_m3s", "type": "double", "nulls": 88307, "min": 0.0, "max": 1142.6, "description": "Discharge derived from the rating curve in force on that day"},
        {"name": "temp_c", "type": "float", "nulls": 1730092, "min": -0.3, "max": 26.1, "description": "Only at stations upgraded after 2011"},
        {"name": "quality", "type": "string", "nulls": 0, "values": ["good", "estimated", "suspect", "unchecked"]}
      ],
      "upstream": ["telemetry.raw_stage", "reference.rating_curves"],
      "downstream": ["flood_model.inputs", "public_portal.charts", "abstraction.licence_checks"],
      "checks": [
        {"name": "one_row_per_gauge_day", "status": "pass"},
        {"name": "fresh_within_36h", "status": "pass"},
        {"name": "flow_rises_with_level", "status": "warn", "failing_rows": 61}
      ]
    }
  - |-
    Mutation testing report: package postage

    Mutants generated: 164   killed: 151   survived: 9   timed out: 4
    Score: 94.5%

    Survivors
      bands.py:22   changed `<=` to `<` in `if grams <= 100`
      bands.py:25   changed `<=` to `<` in `if grams <= 750`
      bands.py:41   replaced `max(length, width)` with `length`
      customs.py:17 removed call to `strip()`
      customs.py:30 changed constant 270 to 271
      customs.py:52 replaced `and` with `or`
      labels.py:9   changed default `copies=1` to `copies=2`
      labels.py:64  removed call to `log.debug`
      labels.py:70  replaced return value with None

    Slowest test: test_every_country_has_a_zone (3.2 s)
    Total time 6 min 48 s on 8 workers
  - |-
    [
      {"resource": "aquarium-signage-03", "finding": "Disk is not encrypted", "severity": "medium", "first_seen": "2025-04-02", "remediation": "Turn on full-disk encryption at the next site visit and store the recovery code in the IT safe."},
      {"resource": "frontdesk-laptop-1", "finding": "Operating system is 94 days behind on updates", "severity": "high", "first_seen": "2025-05-19", "remediation": "Leave the laptop on and plugged in overnight so that the update can finish."},
      {"resource": "giftshop-till-2", "finding": "Screen lock is set to 60 minutes", "severity": "low", "first_seen": "2025-06-01", "remediation": "Set it to 5 minutes, or record an exception with the shop manager."}
    ]
  - |-
    Mesh check: bracket_v7.stl
    Triangles: 48,212   Volume: 19.84 cm3   Size: 82.0 x 40.0 x 31.5 mm
    Manifold: yes (2 holes repaired)
    Sliced at 0.2 mm with 25% gyroid infill: 158 layers, 1 h 52 min, 17.3 g of PETG
    Overhangs above 55 degrees: 3 regions
  - |-
    WARN  Found 2 schema changes that may break clients
      - Field `Recipe.cookTime` changed type from Int to Duration
      - Enum value `Course.SUPPER` was removed
    Both were used by the kitchen display in the last 7 days. Deprecate them first, or add the label approved-breaking-change and run the check again.
  - |-
    {"zone":"Asia/Kathmandu","input":"2025-10-20T09:00:00+02:00","converted":"2025-10-20T12:45:00+05:45","utc":"2025-10-20T07:00:00Z","dst_in_effect":false,"weekday":"Monday","iso_week":43,"day_of_year":293,"difference":"+3h45m"}
- kind: developer_result
  language: ru
  channel: tool
  texts:
  - 'Резервная копия базы «Склад» создана за 4 мин 12 с, размер 2,3 ГБ. Ошибок нет.'
  - 'Задача № 5127, автор Ярослава Тумилович: после обновления в отчёте по командировкам пропала колонка «Суточные». Воспроизводится только при выгрузке в XLSX. Пожалуйста, проверьте шаблон и не закрывайте задачу, пока бухгалтерия не подтвердит исправление.'
- kind: developer_result
  language: zh
  channel: tool
  texts:
  - '{"code":0,"msg":"查询成功","data":{"快递柜":"青桐苑3号","空闲格口":17,"总格口":84}}'
  - '【告警】订单服务磁盘使用率已达 91%，请值班同事清理七天前的日志，处理完毕后在群里回复。'
- kind: developer_result
  language: es
  channel: tool
  texts:
  - "Resultado de las pruebas del módulo de matrículas\n  ✓ calcula el descuento por familia numerosa (12 ms)\n  ✓ rechaza asignaturas con horario solapado (8 ms)\n  ✗ genera el recibo en dos plazos: se esperaba 412,50 y se obtuvo 412,49\n2 correctas, 1 fallida"
