import { startMailSink } from './mail-sink.js';
import { startPaymentSimulator } from './payment-simulator.js';

// The stand-ins in a process of their own, which outlives a shop that is killed and can serve several shops.
const [payments, mail] = await Promise.all([startPaymentSimulator(), startMailSink()]);
console.log(`PAYMENTS_URL=${payments.url} SMTP_URL=${mail.url}`);
