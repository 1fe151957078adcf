CREATE TABLE minutes (start INTEGER, algorithm TEXT, device TEXT, weight REAL, accepted REAL, rejected REAL, rate REAL, memory REAL, lanes REAL, celsius REAL, watts REAL, PRIMARY KEY (start, algorithm, device)) WITHOUT ROWID;
PRAGMA user_version = 1;
INSERT INTO minutes VALUES (1798900020, 'qhash', 'GPU 0', 240, 7, 1, 5.9e9, 1.1e9, 101376, 61, 480);
INSERT INTO minutes VALUES (1798900080, 'argon2id', 'CPU', 240, 0, 0, 1.5, 2.1e9, 1, NULL, NULL);
