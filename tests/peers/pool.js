// A NOMP pool on loopback, in front of node.js. Usage: node pool.js PORT NODE_PORT
// Prints one JSON line when ready, and its count of shares for each line on its input. Ends with its input.
'use strict';

const net = require('net');
const readline = require('readline');
const {createPool} = require('stratum-pool-sha256');

const [port, nodePort] = process.argv.slice(2).map(Number);
const shares = {valid: 0, invalid: 0};

// It has no setting for the interface, and would take them all.
const listenAnywhere = net.Server.prototype.listen;
net.Server.prototype.listen = function (wanted, done) {
  return listenAnywhere.call(this, wanted, '127.0.0.1', done);
};

// It crashes on a share that is a block, and on regtest all are.
function neverABlock(job) {
  job.target.ge = () => false;
}

const pool = createPool({
  coin: {name: 'regtest', symbol: 'BTC', algorithm: 'sha256'},
  address: 'R9NVxTj2ewfiTUzAfn7FSsq9kxNt6fjaaZ',
  daemons: [{host: '127.0.0.1', port: nodePort, user: 'x', password: 'test'}],
  ports: {[port]: {diff: 2 ** -16}},
  blockRefreshInterval: 200,
}, (ip, localPort, user, password, answer) => answer({error: null, authorized: password !== 'wrong'}));

pool.on('share', valid => shares[valid ? 'valid' : 'invalid']++);
pool.on('started', () => {
  neverABlock(pool.jobManager.currentJob);
  pool.jobManager.on('newBlock', neverABlock);
  pool.jobManager.on('updatedBlock', neverABlock);
  console.log('{}');
});
pool.start();

readline.createInterface({input: process.stdin})
  .on('line', () => console.log(JSON.stringify(shares)))
  .on('close', () => process.exit());
