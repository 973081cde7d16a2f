<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şu anda ayaklarınızın yaklaşık bir metre altından ince ve sarı bir kablo geçiyor</Text><BeginOffset>31</BeginOffset><EndOffset>111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçindeki cam tel saçınız kadar ince ve bu şehrin bütün mesajlarını, filmlerini ve banka havalelerini taşıyor</Text><BeginOffset>113</BeginOffset><EndOffset>221</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>149</BeginOffset><EndOffset>151</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçindeki cam tel saçınız kadar ince</Text><BeginOffset>113</BeginOffset><EndOffset>148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu şehrin bütün mesajlarını, filmlerini ve banka havalelerini taşıyor</Text><BeginOffset>152</BeginOffset><EndOffset>221</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İçindeki cam tel saçınız kadar ince ve bu şehrin bütün mesajlarını, filmlerini ve banka havalelerini taşıyor</Text><BeginOffset>113</BeginOffset><EndOffset>221</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu ancak internetiniz kesildiğinde hatırlıyorsunuz</Text><BeginOffset>223</BeginOffset><EndOffset>274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kesildiğinde</Text><BeginOffset>246</BeginOffset><EndOffset>258</EndOffset></Span></Conn>
    <Arg1><Span><Text>hatırlıyorsunuz</Text><BeginOffset>259</BeginOffset><EndOffset>274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu ancak internetiniz kesildiğinde</Text><BeginOffset>223</BeginOffset><EndOffset>258</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>280</BeginOffset><EndOffset>283</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu ancak internetiniz kesildiğinde hatırlıyorsunuz</Text><BeginOffset>223</BeginOffset><EndOffset>274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>276</BeginOffset><EndOffset>279</EndOffset></Span><Span><Text>son sekiz yılımı onu dinleyerek geçirdim</Text><BeginOffset>284</BeginOffset><EndOffset>324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dinleyerek</Text><BeginOffset>305</BeginOffset><EndOffset>315</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>316</BeginOffset><EndOffset>324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son sekiz yılımı onu dinleyerek</Text><BeginOffset>284</BeginOffset><EndOffset>315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben ise son sekiz yılımı onu dinleyerek geçirdim</Text><BeginOffset>276</BeginOffset><EndOffset>324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesleğim sismoloji ve bugün size o kablonun bir gün hayatınızı kurtarabileceğini anlatmak istiyorum</Text><BeginOffset>326</BeginOffset><EndOffset>425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>345</BeginOffset><EndOffset>347</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mesleğim sismoloji</Text><BeginOffset>326</BeginOffset><EndOffset>344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün size o kablonun bir gün hayatınızı kurtarabileceğini anlatmak istiyorum</Text><BeginOffset>348</BeginOffset><EndOffset>425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Mesleğim sismoloji ve bugün size o kablonun bir gün hayatınızı kurtarabileceğini anlatmak istiyorum</Text><BeginOffset>326</BeginOffset><EndOffset>425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bildiğiniz üzere, depremleri sismometre denen aletlerle ölçüyoruz</Text><BeginOffset>427</BeginOffset><EndOffset>492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>depremleri sismometre denen aletlerle ölçüyoruz</Text><BeginOffset>445</BeginOffset><EndOffset>492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar harika cihazlar ama tanesi bir otomobil fiyatında</Text><BeginOffset>494</BeginOffset><EndOffset>550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>517</BeginOffset><EndOffset>520</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar harika cihazlar</Text><BeginOffset>494</BeginOffset><EndOffset>516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tanesi bir otomobil fiyatında</Text><BeginOffset>521</BeginOffset><EndOffset>550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>ama tanesi bir otomobil fiyatında</Text><BeginOffset>517</BeginOffset><EndOffset>550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her biri için bir çukur kazmanız, elektrik çekmeniz ve arazi sahibini ikna etmeniz gerekiyor</Text><BeginOffset>552</BeginOffset><EndOffset>644</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>604</BeginOffset><EndOffset>606</EndOffset></Span></Conn>
    <Arg1><Span><Text>elektrik çekmeniz</Text><BeginOffset>586</BeginOffset><EndOffset>603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arazi sahibini ikna etmeniz</Text><BeginOffset>607</BeginOffset><EndOffset>634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>646</BeginOffset><EndOffset>655</EndOffset></Span></Conn>
    <Arg1><Span><Text>ama tanesi bir otomobil fiyatında. Her biri için bir çukur kazmanız, elektrik çekmeniz ve arazi sahibini ikna etmeniz gerekiyor</Text><BeginOffset>517</BeginOffset><EndOffset>644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elimizde sandığınızdan çok daha az istasyon var</Text><BeginOffset>656</BeginOffset><EndOffset>703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden elimizde sandığınızdan çok daha az istasyon var</Text><BeginOffset>646</BeginOffset><EndOffset>703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim büyüdüğüm kentin nüfusu iki milyon ve orada yalnızca dört tane bulunuyor</Text><BeginOffset>705</BeginOffset><EndOffset>783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>746</BeginOffset><EndOffset>748</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim büyüdüğüm kentin nüfusu iki milyon</Text><BeginOffset>705</BeginOffset><EndOffset>745</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada yalnızca dört tane bulunuyor</Text><BeginOffset>749</BeginOffset><EndOffset>783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim büyüdüğüm kentin nüfusu iki milyon ve orada yalnızca dört tane bulunuyor</Text><BeginOffset>705</BeginOffset><EndOffset>783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört pikselli bir fotoğraf düşünün ve o fotoğrafta annenizi tanımaya çalışın</Text><BeginOffset>785</BeginOffset><EndOffset>861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>820</BeginOffset><EndOffset>822</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört pikselli bir fotoğraf düşünün</Text><BeginOffset>785</BeginOffset><EndOffset>819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o fotoğrafta annenizi tanımaya çalışın</Text><BeginOffset>823</BeginOffset><EndOffset>861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dört pikselli bir fotoğraf düşünün ve o fotoğrafta annenizi tanımaya çalışın</Text><BeginOffset>785</BeginOffset><EndOffset>861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz her gün bunu yapıyoruz, bir mahallenin ne kadar sallanacağını hesaplarken</Text><BeginOffset>863</BeginOffset><EndOffset>940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>hesaplarken</Text><BeginOffset>929</BeginOffset><EndOffset>940</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz her gün bunu yapıyoruz</Text><BeginOffset>863</BeginOffset><EndOffset>889</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir mahallenin ne kadar sallanacağını hesaplarken</Text><BeginOffset>891</BeginOffset><EndOffset>940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biz her gün bunu yapıyoruz, bir mahallenin ne kadar sallanacağını hesaplarken</Text><BeginOffset>863</BeginOffset><EndOffset>940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bir kablo yeri nasıl duyabilir</Text><BeginOffset>942</BeginOffset><EndOffset>977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>962</BeginOffset><EndOffset>967</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir ucundan lazer gönderip geri dönen ışığa bakıyoruz</Text><BeginOffset>979</BeginOffset><EndOffset>1032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bir kablo yeri nasıl duyabilir</Text><BeginOffset>942</BeginOffset><EndOffset>977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gönderip</Text><BeginOffset>997</BeginOffset><EndOffset>1005</EndOffset></Span></Conn>
    <Arg1><Span><Text>geri dönen ışığa bakıyoruz</Text><BeginOffset>1006</BeginOffset><EndOffset>1032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ucundan lazer gönderip</Text><BeginOffset>979</BeginOffset><EndOffset>1005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir ucundan lazer gönderip geri dönen ışığa bakıyoruz</Text><BeginOffset>979</BeginOffset><EndOffset>1032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cam kusursuz değil ve içindeki her küçük pürüz bir ayna gibi davranıyor</Text><BeginOffset>1034</BeginOffset><EndOffset>1105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1053</BeginOffset><EndOffset>1055</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cam kusursuz değil</Text><BeginOffset>1034</BeginOffset><EndOffset>1052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içindeki her küçük pürüz bir ayna gibi davranıyor</Text><BeginOffset>1056</BeginOffset><EndOffset>1105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Cam kusursuz değil ve içindeki her küçük pürüz bir ayna gibi davranıyor</Text><BeginOffset>1034</BeginOffset><EndOffset>1105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu aynalar birazcık yer değiştiriyor, toprak kımıldayınca</Text><BeginOffset>1107</BeginOffset><EndOffset>1164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kımıldayınca</Text><BeginOffset>1152</BeginOffset><EndOffset>1164</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu aynalar birazcık yer değiştiriyor</Text><BeginOffset>1107</BeginOffset><EndOffset>1143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>toprak kımıldayınca</Text><BeginOffset>1145</BeginOffset><EndOffset>1164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu aynalar birazcık yer değiştiriyor, toprak kımıldayınca</Text><BeginOffset>1107</BeginOffset><EndOffset>1164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hareket bir virüsün boyundan küçük ama biz onu ölçebiliyoruz</Text><BeginOffset>1166</BeginOffset><EndOffset>1226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1201</BeginOffset><EndOffset>1204</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hareket bir virüsün boyundan küçük</Text><BeginOffset>1166</BeginOffset><EndOffset>1200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz onu ölçebiliyoruz</Text><BeginOffset>1205</BeginOffset><EndOffset>1226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1228</BeginOffset><EndOffset>1235</EndOffset></Span></Conn>
    <Arg1><Span><Text>ama biz onu ölçebiliyoruz</Text><BeginOffset>1201</BeginOffset><EndOffset>1226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk kilometrelik sıradan bir hat, on bin ayrı kulağa dönüşüyor</Text><BeginOffset>1236</BeginOffset><EndOffset>1299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1301</BeginOffset><EndOffset>1303</EndOffset></Span></Conn>
    <Arg1><Span><Text>Böylece kırk kilometrelik sıradan bir hat, on bin ayrı kulağa dönüşüyor</Text><BeginOffset>1228</BeginOffset><EndOffset>1299</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir yeri kazmamız gerekmiyor, kablo zaten orada olduğu için</Text><BeginOffset>1304</BeginOffset><EndOffset>1366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1362</BeginOffset><EndOffset>1366</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve hiçbir yeri kazmamız gerekmiyor</Text><BeginOffset>1301</BeginOffset><EndOffset>1335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kablo zaten orada olduğu</Text><BeginOffset>1337</BeginOffset><EndOffset>1361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve hiçbir yeri kazmamız gerekmiyor, kablo zaten orada olduğu için</Text><BeginOffset>1301</BeginOffset><EndOffset>1366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk deneyimizi hiç unutmuyorum</Text><BeginOffset>1368</BeginOffset><EndOffset>1398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk deneyimizi hiç unutmuyorum</Text><BeginOffset>1368</BeginOffset><EndOffset>1398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkisi öğrenci olmak üzere dört kişilik bir ekip, bir telefon santralinin bodrumundayız</Text><BeginOffset>1400</BeginOffset><EndOffset>1486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İkisi öğrenci olmak üzere dört kişilik bir ekip, bir telefon santralinin bodrumundayız</Text><BeginOffset>1400</BeginOffset><EndOffset>1486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat gecenin üçü ve kahvemiz bitmiş</Text><BeginOffset>1488</BeginOffset><EndOffset>1523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1505</BeginOffset><EndOffset>1507</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat gecenin üçü</Text><BeginOffset>1488</BeginOffset><EndOffset>1504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kahvemiz bitmiş</Text><BeginOffset>1508</BeginOffset><EndOffset>1523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="IMPLICIT" inserted="derken">
    <Conn/>
    <Arg1><Span><Text>Saat gecenin üçü ve kahvemiz bitmiş</Text><BeginOffset>1488</BeginOffset><EndOffset>1523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekranda birden garip ve düzenli bir çizgi belirdi</Text><BeginOffset>1525</BeginOffset><EndOffset>1574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ekranda birden garip ve düzenli bir çizgi belirdi</Text><BeginOffset>1525</BeginOffset><EndOffset>1574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepimiz büyük bir keşif yaptığımızdan emindik</Text><BeginOffset>1576</BeginOffset><EndOffset>1621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Hepimiz büyük bir keşif yaptığımızdan emindik</Text><BeginOffset>1576</BeginOffset><EndOffset>1621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğrencilerimden biri çıkıp baktı</Text><BeginOffset>1623</BeginOffset><EndOffset>1655</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkıp</Text><BeginOffset>1644</BeginOffset><EndOffset>1649</EndOffset></Span></Conn>
    <Arg1><Span><Text>baktı</Text><BeginOffset>1650</BeginOffset><EndOffset>1655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çıkıp</Text><BeginOffset>1644</BeginOffset><EndOffset>1649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="meğer">
    <Conn/>
    <Arg1><Span><Text>Öğrencilerimden biri çıkıp baktı</Text><BeginOffset>1623</BeginOffset><EndOffset>1655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çöp kamyonuymuş</Text><BeginOffset>1657</BeginOffset><EndOffset>1672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çöp kamyonuymuş</Text><BeginOffset>1657</BeginOffset><EndOffset>1672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, bilim çoğu zaman böyle bir şey</Text><BeginOffset>1674</BeginOffset><EndOffset>1710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani, bilim çoğu zaman böyle bir şey</Text><BeginOffset>1674</BeginOffset><EndOffset>1710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonraki haftalarda tramvayları, dalgaları ve stadyumdaki golleri ayırt etmeyi öğrendik</Text><BeginOffset>1712</BeginOffset><EndOffset>1798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1800</BeginOffset><EndOffset>1805</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonraki haftalarda tramvayları, dalgaları ve stadyumdaki golleri ayırt etmeyi öğrendik</Text><BeginOffset>1712</BeginOffset><EndOffset>1798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir salı sabahı, denizin altından gelen ve kimsenin hissetmediği küçücük bir deprem yakaladık</Text><BeginOffset>1806</BeginOffset><EndOffset>1899</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1846</BeginOffset><EndOffset>1848</EndOffset></Span></Conn>
    <Arg1><Span><Text>denizin altından gelen</Text><BeginOffset>1823</BeginOffset><EndOffset>1845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimsenin hissetmediği</Text><BeginOffset>1849</BeginOffset><EndOffset>1870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Sonra bir salı sabahı, denizin altından gelen ve kimsenin hissetmediği küçücük bir deprem yakaladık</Text><BeginOffset>1800</BeginOffset><EndOffset>1899</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resmî ağ onu tamamen kaçırmıştı</Text><BeginOffset>1901</BeginOffset><EndOffset>1932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Resmî ağ onu tamamen kaçırmıştı</Text><BeginOffset>1901</BeginOffset><EndOffset>1932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asıl sürpriz haritayı çizdiğimizde geldi</Text><BeginOffset>1934</BeginOffset><EndOffset>1974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çizdiğimizde</Text><BeginOffset>1956</BeginOffset><EndOffset>1968</EndOffset></Span></Conn>
    <Arg1><Span><Text>geldi</Text><BeginOffset>1969</BeginOffset><EndOffset>1974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haritayı çizdiğimizde</Text><BeginOffset>1947</BeginOffset><EndOffset>1968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Asıl sürpriz haritayı çizdiğimizde geldi</Text><BeginOffset>1934</BeginOffset><EndOffset>1974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı caddenin iki ucu birbirinden çok farklı sallanıyordu</Text><BeginOffset>1976</BeginOffset><EndOffset>2033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Aynı caddenin iki ucu birbirinden çok farklı sallanıyordu</Text><BeginOffset>1976</BeginOffset><EndOffset>2033</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir uç kayalık ve neredeyse hiç titremiyor. Öteki uç ise eski bir dere yatağı ve sarsıntıyı beş kat büyütüyor</Text><BeginOffset>2035</BeginOffset><EndOffset>2144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2050</BeginOffset><EndOffset>2052</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir uç kayalık</Text><BeginOffset>2035</BeginOffset><EndOffset>2049</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neredeyse hiç titremiyor</Text><BeginOffset>2053</BeginOffset><EndOffset>2077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2088</BeginOffset><EndOffset>2091</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir uç kayalık ve neredeyse hiç titremiyor</Text><BeginOffset>2035</BeginOffset><EndOffset>2077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öteki uç</Text><BeginOffset>2079</BeginOffset><EndOffset>2087</EndOffset></Span><Span><Text>eski bir dere yatağı ve sarsıntıyı beş kat büyütüyor</Text><BeginOffset>2092</BeginOffset><EndOffset>2144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2113</BeginOffset><EndOffset>2115</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öteki uç ise eski bir dere yatağı</Text><BeginOffset>2079</BeginOffset><EndOffset>2112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sarsıntıyı beş kat büyütüyor</Text><BeginOffset>2116</BeginOffset><EndOffset>2144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Öteki uç ise eski bir dere yatağı ve sarsıntıyı beş kat büyütüyor</Text><BeginOffset>2079</BeginOffset><EndOffset>2144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O dere yüz yıl önce doldurulup unutulmuş</Text><BeginOffset>2146</BeginOffset><EndOffset>2186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>doldurulup</Text><BeginOffset>2166</BeginOffset><EndOffset>2176</EndOffset></Span></Conn>
    <Arg1><Span><Text>unutulmuş</Text><BeginOffset>2177</BeginOffset><EndOffset>2186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüz yıl önce doldurulup</Text><BeginOffset>2153</BeginOffset><EndOffset>2176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O dere yüz yıl önce doldurulup unutulmuş</Text><BeginOffset>2146</BeginOffset><EndOffset>2186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün üstünde bir ilkokul ve bir doğumevi var</Text><BeginOffset>2188</BeginOffset><EndOffset>2233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugün üstünde bir ilkokul ve bir doğumevi var</Text><BeginOffset>2188</BeginOffset><EndOffset>2233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer zemin yumuşaksa ve bina da eskiyse, orta büyüklükte bir deprem bile felakete dönüşebilir</Text><BeginOffset>2235</BeginOffset><EndOffset>2328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yumuşaksa</Text><BeginOffset>2246</BeginOffset><EndOffset>2255</EndOffset></Span></Conn>
    <Arg1><Span><Text>orta büyüklükte bir deprem bile felakete dönüşebilir</Text><BeginOffset>2276</BeginOffset><EndOffset>2328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer zemin yumuşaksa</Text><BeginOffset>2235</BeginOffset><EndOffset>2255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2256</BeginOffset><EndOffset>2258</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer zemin yumuşaksa</Text><BeginOffset>2235</BeginOffset><EndOffset>2255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bina da eskiyse</Text><BeginOffset>2259</BeginOffset><EndOffset>2274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>eskiyse</Text><BeginOffset>2267</BeginOffset><EndOffset>2274</EndOffset></Span></Conn>
    <Arg1><Span><Text>orta büyüklükte bir deprem bile felakete dönüşebilir</Text><BeginOffset>2276</BeginOffset><EndOffset>2328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer zemin yumuşaksa ve bina da eskiyse</Text><BeginOffset>2235</BeginOffset><EndOffset>2274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Eğer zemin yumuşaksa ve bina da eskiyse, orta büyüklükte bir deprem bile felakete dönüşebilir</Text><BeginOffset>2235</BeginOffset><EndOffset>2328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye o okulu güçlendirme listesinin başına aldı, haritamızı görünce</Text><BeginOffset>2330</BeginOffset><EndOffset>2401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>2394</BeginOffset><EndOffset>2401</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belediye o okulu güçlendirme listesinin başına aldı</Text><BeginOffset>2330</BeginOffset><EndOffset>2381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haritamızı görünce</Text><BeginOffset>2383</BeginOffset><EndOffset>2401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Belediye o okulu güçlendirme listesinin başına aldı, haritamızı görünce</Text><BeginOffset>2330</BeginOffset><EndOffset>2401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tabii ki yöntem yeni ve sorunları var</Text><BeginOffset>2403</BeginOffset><EndOffset>2440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2424</BeginOffset><EndOffset>2426</EndOffset></Span></Conn>
    <Arg1><Span><Text>yöntem yeni</Text><BeginOffset>2412</BeginOffset><EndOffset>2423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sorunları var</Text><BeginOffset>2427</BeginOffset><EndOffset>2440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve sorunları var</Text><BeginOffset>2424</BeginOffset><EndOffset>2440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek bir hat her gün bir dizüstü bilgisayarı dolduracak kadar veri üretiyor</Text><BeginOffset>2442</BeginOffset><EndOffset>2516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2518</BeginOffset><EndOffset>2524</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tek bir hat her gün bir dizüstü bilgisayarı dolduracak kadar veri üretiyor</Text><BeginOffset>2442</BeginOffset><EndOffset>2516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar, adımlarının kaydedilmesinden veya evlerinin dinlenmesinden endişe ediyor</Text><BeginOffset>2525</BeginOffset><EndOffset>2607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2564</BeginOffset><EndOffset>2568</EndOffset></Span></Conn>
    <Arg1><Span><Text>adımlarının kaydedilmesinden</Text><BeginOffset>2535</BeginOffset><EndOffset>2563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evlerinin dinlenmesinden</Text><BeginOffset>2569</BeginOffset><EndOffset>2593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ayrıca insanlar, adımlarının kaydedilmesinden veya evlerinin dinlenmesinden endişe ediyor</Text><BeginOffset>2518</BeginOffset><EndOffset>2607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu haklı bir kaygı ve ciddiye alınması gerekiyor</Text><BeginOffset>2609</BeginOffset><EndOffset>2657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2628</BeginOffset><EndOffset>2630</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu haklı bir kaygı</Text><BeginOffset>2609</BeginOffset><EndOffset>2627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ciddiye alınması gerekiyor</Text><BeginOffset>2631</BeginOffset><EndOffset>2657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu haklı bir kaygı ve ciddiye alınması gerekiyor</Text><BeginOffset>2609</BeginOffset><EndOffset>2657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz sokak gürültüsünü daha santraldeyken siliyoruz, kimsenin özel hayatına girmemek için</Text><BeginOffset>2659</BeginOffset><EndOffset>2747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>santraldeyken</Text><BeginOffset>2686</BeginOffset><EndOffset>2699</EndOffset></Span></Conn>
    <Arg1><Span><Text>siliyoruz</Text><BeginOffset>2700</BeginOffset><EndOffset>2709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sokak gürültüsünü daha santraldeyken</Text><BeginOffset>2663</BeginOffset><EndOffset>2699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2743</BeginOffset><EndOffset>2747</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz sokak gürültüsünü daha santraldeyken siliyoruz</Text><BeginOffset>2659</BeginOffset><EndOffset>2709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimsenin özel hayatına girmemek</Text><BeginOffset>2711</BeginOffset><EndOffset>2742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Biz sokak gürültüsünü daha santraldeyken siliyoruz, kimsenin özel hayatına girmemek için</Text><BeginOffset>2659</BeginOffset><EndOffset>2747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence hiçbir şehir böyle bir sisteme izin vermemeli, eğer kurallar açık değilse</Text><BeginOffset>2749</BeginOffset><EndOffset>2828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>2821</BeginOffset><EndOffset>2828</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bence hiçbir şehir böyle bir sisteme izin vermemeli</Text><BeginOffset>2749</BeginOffset><EndOffset>2800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer kurallar açık değilse</Text><BeginOffset>2802</BeginOffset><EndOffset>2828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bence hiçbir şehir böyle bir sisteme izin vermemeli, eğer kurallar açık değilse</Text><BeginOffset>2749</BeginOffset><EndOffset>2828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zaman, son bir resim</Text><BeginOffset>2830</BeginOffset><EndOffset>2852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O zaman, son bir resim</Text><BeginOffset>2830</BeginOffset><EndOffset>2852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okyanusların dibinde yüz binlerce kilometre kablo yatıyor ve en büyük depremler tam da oralarda başlıyor</Text><BeginOffset>2854</BeginOffset><EndOffset>2958</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2912</BeginOffset><EndOffset>2914</EndOffset></Span></Conn>
    <Arg1><Span><Text>Okyanusların dibinde yüz binlerce kilometre kablo yatıyor</Text><BeginOffset>2854</BeginOffset><EndOffset>2911</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en büyük depremler tam da oralarda başlıyor</Text><BeginOffset>2915</BeginOffset><EndOffset>2958</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Okyanusların dibinde yüz binlerce kilometre kablo yatıyor ve en büyük depremler tam da oralarda başlıyor</Text><BeginOffset>2854</BeginOffset><EndOffset>2958</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düşünüyorum ki kıyı kentlerine yirmi saniye kazandırabiliriz, eğer şirketler bize tek bir tel ayırırsa</Text><BeginOffset>2960</BeginOffset><EndOffset>3062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ayırırsa</Text><BeginOffset>3054</BeginOffset><EndOffset>3062</EndOffset></Span></Conn>
    <Arg1><Span><Text>Düşünüyorum ki kıyı kentlerine yirmi saniye kazandırabiliriz</Text><BeginOffset>2960</BeginOffset><EndOffset>3020</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer şirketler bize tek bir tel ayırırsa</Text><BeginOffset>3022</BeginOffset><EndOffset>3062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Düşünüyorum ki kıyı kentlerine yirmi saniye kazandırabiliriz, eğer şirketler bize tek bir tel ayırırsa</Text><BeginOffset>2960</BeginOffset><EndOffset>3062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi saniye kısa bir süre ama pek çok şeye yetiyor</Text><BeginOffset>3064</BeginOffset><EndOffset>3115</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3091</BeginOffset><EndOffset>3094</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yirmi saniye kısa bir süre</Text><BeginOffset>3064</BeginOffset><EndOffset>3090</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pek çok şeye yetiyor</Text><BeginOffset>3095</BeginOffset><EndOffset>3115</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ama pek çok şeye yetiyor</Text><BeginOffset>3091</BeginOffset><EndOffset>3115</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tren yavaşlayıp durabilir</Text><BeginOffset>3117</BeginOffset><EndOffset>3146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yavaşlayıp</Text><BeginOffset>3126</BeginOffset><EndOffset>3136</EndOffset></Span></Conn>
    <Arg1><Span><Text>durabilir</Text><BeginOffset>3137</BeginOffset><EndOffset>3146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yavaşlayıp</Text><BeginOffset>3126</BeginOffset><EndOffset>3136</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir tren yavaşlayıp durabilir</Text><BeginOffset>3117</BeginOffset><EndOffset>3146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir cerrah elini çekebilir</Text><BeginOffset>3148</BeginOffset><EndOffset>3174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir cerrah elini çekebilir</Text><BeginOffset>3148</BeginOffset><EndOffset>3174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir öğretmen, "Sıranın altına gir ve başını koru" diyebilir</Text><BeginOffset>3176</BeginOffset><EndOffset>3235</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3210</BeginOffset><EndOffset>3212</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir öğretmen, "Sıranın altına gir</Text><BeginOffset>3176</BeginOffset><EndOffset>3209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başını koru" diyebilir</Text><BeginOffset>3213</BeginOffset><EndOffset>3235</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir öğretmen, "Sıranın altına gir ve başını koru" diyebilir</Text><BeginOffset>3176</BeginOffset><EndOffset>3235</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun için gereken ağı çoktan döşedik</Text><BeginOffset>3237</BeginOffset><EndOffset>3274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Bunun için gereken ağı çoktan döşedik</Text><BeginOffset>3237</BeginOffset><EndOffset>3274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geriye sadece dinlemek kaldı</Text><BeginOffset>3276</BeginOffset><EndOffset>3304</EndOffset></Span></Arg2>
  </Relation>
</Document>
