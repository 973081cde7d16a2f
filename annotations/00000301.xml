<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Altı yıl önce bir temmuz öğleden sonrasında, telefon direğinin arkasında tek sıra halinde duran beş kişi gördüm</Text><BeginOffset>19</BeginOffset><EndOffset>130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birbirlerini tanımıyorlardı</Text><BeginOffset>132</BeginOffset><EndOffset>159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="sadece">
    <Conn/>
    <Arg1><Span><Text>Birbirlerini tanımıyorlardı</Text><BeginOffset>132</BeginOffset><EndOffset>159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otobüs bekliyorlardı ve o direğin ince gölgesine sığmaya çalışıyorlardı</Text><BeginOffset>161</BeginOffset><EndOffset>232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>182</BeginOffset><EndOffset>184</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otobüs bekliyorlardı</Text><BeginOffset>161</BeginOffset><EndOffset>181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o direğin ince gölgesine sığmaya çalışıyorlardı</Text><BeginOffset>185</BeginOffset><EndOffset>232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Otobüs bekliyorlardı ve o direğin ince gölgesine sığmaya çalışıyorlardı</Text><BeginOffset>161</BeginOffset><EndOffset>232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş hareket ettikçe onlar da birkaç santim kayıyordu</Text><BeginOffset>234</BeginOffset><EndOffset>288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ettikçe</Text><BeginOffset>248</BeginOffset><EndOffset>255</EndOffset></Span></Conn>
    <Arg1><Span><Text>onlar da birkaç santim kayıyordu</Text><BeginOffset>256</BeginOffset><EndOffset>288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş hareket ettikçe</Text><BeginOffset>234</BeginOffset><EndOffset>255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Güneş hareket ettikçe onlar da birkaç santim kayıyordu</Text><BeginOffset>234</BeginOffset><EndOffset>288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arabamı kenara çekip bir fotoğraf çektim</Text><BeginOffset>290</BeginOffset><EndOffset>330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çekip</Text><BeginOffset>305</BeginOffset><EndOffset>310</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir fotoğraf çektim</Text><BeginOffset>311</BeginOffset><EndOffset>330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arabamı kenara çekip</Text><BeginOffset>290</BeginOffset><EndOffset>310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Arabamı kenara çekip bir fotoğraf çektim</Text><BeginOffset>290</BeginOffset><EndOffset>330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce bunu komik buldum</Text><BeginOffset>332</BeginOffset><EndOffset>354</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>356</BeginOffset><EndOffset>361</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce bunu komik buldum</Text><BeginOffset>332</BeginOffset><EndOffset>354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o durağı kimin tasarladığını hatırladım</Text><BeginOffset>362</BeginOffset><EndOffset>401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonra o durağı kimin tasarladığını hatırladım</Text><BeginOffset>356</BeginOffset><EndOffset>401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben tasarlamıştım</Text><BeginOffset>403</BeginOffset><EndOffset>420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben tasarlamıştım</Text><BeginOffset>403</BeginOffset><EndOffset>420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir ulaşım plancısıyım</Text><BeginOffset>422</BeginOffset><EndOffset>448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir ulaşım plancısıyım</Text><BeginOffset>422</BeginOffset><EndOffset>448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesleğimde neredeyse her şeyi ölçeriz</Text><BeginOffset>450</BeginOffset><EndOffset>487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Mesleğimde neredeyse her şeyi ölçeriz</Text><BeginOffset>450</BeginOffset><EndOffset>487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araçları sayarız, kavşaklarda kaybedilen saniyeleri hesaplarız</Text><BeginOffset>489</BeginOffset><EndOffset>551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Araçları sayarız</Text><BeginOffset>489</BeginOffset><EndOffset>505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kavşaklarda kaybedilen saniyeleri hesaplarız</Text><BeginOffset>507</BeginOffset><EndOffset>551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>553</BeginOffset><EndOffset>556</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mesleğimde neredeyse her şeyi ölçeriz. Araçları sayarız, kavşaklarda kaybedilen saniyeleri hesaplarız</Text><BeginOffset>450</BeginOffset><EndOffset>551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o güne kadar kimse benden gölgeyi ölçmemi istememişti</Text><BeginOffset>557</BeginOffset><EndOffset>610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>612</BeginOffset><EndOffset>621</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama o güne kadar kimse benden gölgeyi ölçmemi istememişti</Text><BeginOffset>553</BeginOffset><EndOffset>610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrencilerimle birlikte kırk tane termometre satın aldık ve bütün bir yazı kaldırımlarda geçirdik</Text><BeginOffset>622</BeginOffset><EndOffset>719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>679</BeginOffset><EndOffset>681</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden öğrencilerimle birlikte kırk tane termometre satın aldık</Text><BeginOffset>612</BeginOffset><EndOffset>678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün bir yazı kaldırımlarda geçirdik</Text><BeginOffset>682</BeginOffset><EndOffset>719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden öğrencilerimle birlikte kırk tane termometre satın aldık ve bütün bir yazı kaldırımlarda geçirdik</Text><BeginOffset>612</BeginOffset><EndOffset>719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne bulduk</Text><BeginOffset>721</BeginOffset><EndOffset>735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>726</BeginOffset><EndOffset>728</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında tek bir şehirde değil, iki ayrı şehirde yaşadığımızı bulduk</Text><BeginOffset>737</BeginOffset><EndOffset>804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne bulduk</Text><BeginOffset>721</BeginOffset><EndOffset>735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Aslında tek bir şehirde değil, iki ayrı şehirde yaşadığımızı bulduk</Text><BeginOffset>737</BeginOffset><EndOffset>804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuzeydeki varlıklı mahallelerde kaldırımların yarısı ağaçlarla örtülüydü. Güneyde ise bu oran yüzde yediydi</Text><BeginOffset>806</BeginOffset><EndOffset>913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>888</BeginOffset><EndOffset>891</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kuzeydeki varlıklı mahallelerde kaldırımların yarısı ağaçlarla örtülüydü</Text><BeginOffset>806</BeginOffset><EndOffset>878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneyde</Text><BeginOffset>880</BeginOffset><EndOffset>887</EndOffset></Span><Span><Text>bu oran yüzde yediydi</Text><BeginOffset>892</BeginOffset><EndOffset>913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Kuzeydeki varlıklı mahallelerde kaldırımların yarısı ağaçlarla örtülüydü. Güneyde ise bu oran yüzde yediydi</Text><BeginOffset>806</BeginOffset><EndOffset>913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuzeyde bir bankın yüzeyi 31 dereceyken güneydeki aynı bank 58 dereceye çıkıyordu</Text><BeginOffset>915</BeginOffset><EndOffset>996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>dereceyken</Text><BeginOffset>944</BeginOffset><EndOffset>954</EndOffset></Span></Conn>
    <Arg1><Span><Text>güneydeki aynı bank 58 dereceye çıkıyordu</Text><BeginOffset>955</BeginOffset><EndOffset>996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuzeyde bir bankın yüzeyi 31 dereceyken</Text><BeginOffset>915</BeginOffset><EndOffset>954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>güneydeki aynı bank 58 dereceye çıkıyordu</Text><BeginOffset>955</BeginOffset><EndOffset>996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Metal o kadar ısınıyordu ki insanlar oturmak yerine yirmi dakika ayakta bekliyordu</Text><BeginOffset>998</BeginOffset><EndOffset>1080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>1004</BeginOffset><EndOffset>1011</EndOffset></Span><Span><Text>ki</Text><BeginOffset>1023</BeginOffset><EndOffset>1025</EndOffset></Span></Conn>
    <Arg1><Span><Text>Metal</Text><BeginOffset>998</BeginOffset><EndOffset>1003</EndOffset></Span><Span><Text>ısınıyordu</Text><BeginOffset>1012</BeginOffset><EndOffset>1022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar oturmak yerine yirmi dakika ayakta bekliyordu</Text><BeginOffset>1026</BeginOffset><EndOffset>1080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>1043</BeginOffset><EndOffset>1049</EndOffset></Span></Conn>
    <Arg1><Span><Text>yirmi dakika ayakta bekliyordu</Text><BeginOffset>1050</BeginOffset><EndOffset>1080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oturmak</Text><BeginOffset>1035</BeginOffset><EndOffset>1042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1082</BeginOffset><EndOffset>1084</EndOffset></Span></Conn>
    <Arg1><Span><Text>Metal o kadar ısınıyordu ki insanlar oturmak yerine yirmi dakika ayakta bekliyordu</Text><BeginOffset>998</BeginOffset><EndOffset>1080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arabası olmayanların çoğu, tahmin edebileceğiniz gibi, güneyde oturuyordu</Text><BeginOffset>1085</BeginOffset><EndOffset>1158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1160</BeginOffset><EndOffset>1164</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kuzeydeki varlıklı mahallelerde kaldırımların yarısı ağaçlarla örtülüydü. Güneyde ise bu oran yüzde yediydi. Kuzeyde bir bankın yüzeyi 31 dereceyken güneydeki aynı bank 58 dereceye çıkıyordu. Metal o kadar ısınıyordu ki insanlar oturmak yerine yirmi dakika ayakta bekliyordu. Ve arabası olmayanların çoğu, tahmin edebileceğiniz gibi, güneyde oturuyordu</Text><BeginOffset>806</BeginOffset><EndOffset>1158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en çok yürüyenlere en az gölgeyi vermiştik</Text><BeginOffset>1165</BeginOffset><EndOffset>1207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani en çok yürüyenlere en az gölgeyi vermiştik</Text><BeginOffset>1160</BeginOffset><EndOffset>1207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun bir konfor meselesi olduğunu düşünebilirsiniz</Text><BeginOffset>1209</BeginOffset><EndOffset>1260</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1266</BeginOffset><EndOffset>1268</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun bir konfor meselesi olduğunu düşünebilirsiniz</Text><BeginOffset>1209</BeginOffset><EndOffset>1260</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>1262</BeginOffset><EndOffset>1265</EndOffset></Span><Span><Text>öyle düşünüyordum</Text><BeginOffset>1269</BeginOffset><EndOffset>1286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>1320</BeginOffset><EndOffset>1325</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de öyle düşünüyordum</Text><BeginOffset>1262</BeginOffset><EndOffset>1286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ta ki Bayan Ortega ile tanışana</Text><BeginOffset>1288</BeginOffset><EndOffset>1319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben de öyle düşünüyordum, ta ki Bayan Ortega ile tanışana kadar</Text><BeginOffset>1262</BeginOffset><EndOffset>1325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi yetmiş sekiz yaşında, emekli bir terzi</Text><BeginOffset>1327</BeginOffset><EndOffset>1373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi yetmiş sekiz yaşında, emekli bir terzi</Text><BeginOffset>1327</BeginOffset><EndOffset>1373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kliniğe giden yolda tek bir ağaç olmadığı için hazirandan eylüle kadar bütün randevularını iptal ediyordu</Text><BeginOffset>1375</BeginOffset><EndOffset>1480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1417</BeginOffset><EndOffset>1421</EndOffset></Span></Conn>
    <Arg1><Span><Text>hazirandan eylüle kadar bütün randevularını iptal ediyordu</Text><BeginOffset>1422</BeginOffset><EndOffset>1480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kliniğe giden yolda tek bir ağaç olmadığı</Text><BeginOffset>1375</BeginOffset><EndOffset>1416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kliniğe giden yolda tek bir ağaç olmadığı için hazirandan eylüle kadar bütün randevularını iptal ediyordu</Text><BeginOffset>1375</BeginOffset><EndOffset>1480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktoru onun ihmalkâr olduğunu sanıyordu</Text><BeginOffset>1482</BeginOffset><EndOffset>1522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>1524</BeginOffset><EndOffset>1528</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doktoru onun ihmalkâr olduğunu sanıyordu</Text><BeginOffset>1482</BeginOffset><EndOffset>1522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o sadece yolda bayılmaktan korkuyordu</Text><BeginOffset>1529</BeginOffset><EndOffset>1566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Kliniğe giden yolda tek bir ağaç olmadığı için hazirandan eylüle kadar bütün randevularını iptal ediyordu. Doktoru onun ihmalkâr olduğunu sanıyordu. Oysa o sadece yolda bayılmaktan korkuyordu</Text><BeginOffset>1375</BeginOffset><EndOffset>1566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir kaldırım yılın dört ayı kullanılamıyorsa, o kaldırım bozuktur</Text><BeginOffset>1568</BeginOffset><EndOffset>1638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kullanılamıyorsa</Text><BeginOffset>1601</BeginOffset><EndOffset>1617</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kaldırım bozuktur</Text><BeginOffset>1619</BeginOffset><EndOffset>1638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir kaldırım yılın dört ayı kullanılamıyorsa</Text><BeginOffset>1568</BeginOffset><EndOffset>1617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Eğer bir kaldırım yılın dört ayı kullanılamıyorsa, o kaldırım bozuktur</Text><BeginOffset>1568</BeginOffset><EndOffset>1638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üzerinde tek bir çatlak olmasa bile bozuktur</Text><BeginOffset>1640</BeginOffset><EndOffset>1684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>olmasa bile</Text><BeginOffset>1664</BeginOffset><EndOffset>1675</EndOffset></Span></Conn>
    <Arg1><Span><Text>bozuktur</Text><BeginOffset>1676</BeginOffset><EndOffset>1684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üzerinde tek bir çatlak olmasa</Text><BeginOffset>1640</BeginOffset><EndOffset>1670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üzerinde tek bir çatlak olmasa bile bozuktur</Text><BeginOffset>1640</BeginOffset><EndOffset>1684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, çözümün basit olduğunu söyleyeceksiniz</Text><BeginOffset>1686</BeginOffset><EndOffset>1731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi, çözümün basit olduğunu söyleyeceksiniz</Text><BeginOffset>1686</BeginOffset><EndOffset>1731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağaç dikin</Text><BeginOffset>1733</BeginOffset><EndOffset>1743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Ağaç dikin</Text><BeginOffset>1733</BeginOffset><EndOffset>1743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diktik ve ilk yıl fidanların üçte ikisini kaybettik</Text><BeginOffset>1745</BeginOffset><EndOffset>1796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1752</BeginOffset><EndOffset>1754</EndOffset></Span></Conn>
    <Arg1><Span><Text>Diktik</Text><BeginOffset>1745</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk yıl fidanların üçte ikisini kaybettik</Text><BeginOffset>1755</BeginOffset><EndOffset>1796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>1798</BeginOffset><EndOffset>1810</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve ilk yıl fidanların üçte ikisini kaybettik</Text><BeginOffset>1752</BeginOffset><EndOffset>1796</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütçede dikim için para olması ama sulama için olmamasıydı</Text><BeginOffset>1812</BeginOffset><EndOffset>1870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1843</BeginOffset><EndOffset>1846</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun sebebi, bütçede dikim için para olması</Text><BeginOffset>1798</BeginOffset><EndOffset>1842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sulama için olmamasıydı</Text><BeginOffset>1847</BeginOffset><EndOffset>1870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>1872</BeginOffset><EndOffset>1879</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve ilk yıl fidanların üçte ikisini kaybettik. Bunun sebebi, bütçede dikim için para olması ama sulama için olmamasıydı</Text><BeginOffset>1752</BeginOffset><EndOffset>1870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatta kalan bir fidanın işe yarar bir gölge vermesi on beş yıl sürüyor</Text><BeginOffset>1880</BeginOffset><EndOffset>1952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Üstelik hayatta kalan bir fidanın işe yarar bir gölge vermesi on beş yıl sürüyor</Text><BeginOffset>1872</BeginOffset><EndOffset>1952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bayan Ortega'nın bu kadar vakti yoktu</Text><BeginOffset>1954</BeginOffset><EndOffset>1991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1997</BeginOffset><EndOffset>1999</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üstelik hayatta kalan bir fidanın işe yarar bir gölge vermesi on beş yıl sürüyor. Bayan Ortega'nın bu kadar vakti yoktu</Text><BeginOffset>1872</BeginOffset><EndOffset>1991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>1993</BeginOffset><EndOffset>1996</EndOffset></Span><Span><Text>daha ucuz şeyler denemeye başladık</Text><BeginOffset>2000</BeginOffset><EndOffset>2034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2036</BeginOffset><EndOffset>2043</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de daha ucuz şeyler denemeye başladık</Text><BeginOffset>1993</BeginOffset><EndOffset>2034</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otuz durağı sadece birkaç metre kaydırarak binaların gölgesine taşıdık</Text><BeginOffset>2044</BeginOffset><EndOffset>2114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kaydırarak</Text><BeginOffset>2076</BeginOffset><EndOffset>2086</EndOffset></Span></Conn>
    <Arg1><Span><Text>binaların gölgesine taşıdık</Text><BeginOffset>2087</BeginOffset><EndOffset>2114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örneğin otuz durağı sadece birkaç metre kaydırarak</Text><BeginOffset>2036</BeginOffset><EndOffset>2086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Örneğin otuz durağı sadece birkaç metre kaydırarak binaların gölgesine taşıdık</Text><BeginOffset>2036</BeginOffset><EndOffset>2114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dükkân sahiplerinin tente asabilmesi için izin ücretini kaldırdık</Text><BeginOffset>2116</BeginOffset><EndOffset>2181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2153</BeginOffset><EndOffset>2157</EndOffset></Span></Conn>
    <Arg1><Span><Text>izin ücretini kaldırdık</Text><BeginOffset>2158</BeginOffset><EndOffset>2181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dükkân sahiplerinin tente asabilmesi</Text><BeginOffset>2116</BeginOffset><EndOffset>2152</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Dükkân sahiplerinin tente asabilmesi için izin ücretini kaldırdık</Text><BeginOffset>2116</BeginOffset><EndOffset>2181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayalar güneşin altında beklemesin diye öğle saatlerinde kırmızı ışıkları kısalttık</Text><BeginOffset>2183</BeginOffset><EndOffset>2266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2218</BeginOffset><EndOffset>2222</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğle saatlerinde kırmızı ışıkları kısalttık</Text><BeginOffset>2223</BeginOffset><EndOffset>2266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayalar güneşin altında beklemesin</Text><BeginOffset>2183</BeginOffset><EndOffset>2217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Örneğin otuz durağı sadece birkaç metre kaydırarak binaların gölgesine taşıdık. Dükkân sahiplerinin tente asabilmesi için izin ücretini kaldırdık. Yayalar güneşin altında beklemesin diye öğle saatlerinde kırmızı ışıkları kısalttık</Text><BeginOffset>2036</BeginOffset><EndOffset>2266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların hiçbiri bir mimarlık ödülü kazanmayacak</Text><BeginOffset>2268</BeginOffset><EndOffset>2316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2318</BeginOffset><EndOffset>2323</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların hiçbiri bir mimarlık ödülü kazanmayacak</Text><BeginOffset>2268</BeginOffset><EndOffset>2316</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki yaz sonra aynı sokakları yeniden ölçtüğümüzde, yürüyenlerin sayısının üçte bir arttığını gördük</Text><BeginOffset>2324</BeginOffset><EndOffset>2423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ölçtüğümüzde</Text><BeginOffset>2361</BeginOffset><EndOffset>2373</EndOffset></Span></Conn>
    <Arg1><Span><Text>yürüyenlerin sayısının üçte bir arttığını gördük</Text><BeginOffset>2375</BeginOffset><EndOffset>2423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fakat iki yaz sonra aynı sokakları yeniden ölçtüğümüzde</Text><BeginOffset>2318</BeginOffset><EndOffset>2373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>yürüyenlerin sayısının üçte bir arttığını gördük</Text><BeginOffset>2375</BeginOffset><EndOffset>2423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar fırına uğruyor, köşede durup sohbet ediyordu</Text><BeginOffset>2425</BeginOffset><EndOffset>2478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İnsanlar fırına uğruyor</Text><BeginOffset>2425</BeginOffset><EndOffset>2448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köşede durup sohbet ediyordu</Text><BeginOffset>2450</BeginOffset><EndOffset>2478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>durup</Text><BeginOffset>2457</BeginOffset><EndOffset>2462</EndOffset></Span></Conn>
    <Arg1><Span><Text>sohbet ediyordu</Text><BeginOffset>2463</BeginOffset><EndOffset>2478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köşede durup</Text><BeginOffset>2450</BeginOffset><EndOffset>2462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>adeta</Text><BeginOffset>2488</BeginOffset><EndOffset>2493</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar fırına uğruyor, köşede durup sohbet ediyordu</Text><BeginOffset>2425</BeginOffset><EndOffset>2478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahalle</Text><BeginOffset>2480</BeginOffset><EndOffset>2487</EndOffset></Span><Span><Text>uzun bir uykudan uyanmıştı</Text><BeginOffset>2494</BeginOffset><EndOffset>2520</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Mahalle adeta uzun bir uykudan uyanmıştı</Text><BeginOffset>2480</BeginOffset><EndOffset>2520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size her şeyi çözdüğümüzü söylemek isterdim ama bu doğru olmaz</Text><BeginOffset>2522</BeginOffset><EndOffset>2584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2566</BeginOffset><EndOffset>2569</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size her şeyi çözdüğümüzü söylemek isterdim</Text><BeginOffset>2522</BeginOffset><EndOffset>2565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu doğru olmaz</Text><BeginOffset>2570</BeginOffset><EndOffset>2584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ama bu doğru olmaz</Text><BeginOffset>2566</BeginOffset><EndOffset>2584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazlar uzuyor ve biz hâlâ çok yavaşız</Text><BeginOffset>2586</BeginOffset><EndOffset>2623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2600</BeginOffset><EndOffset>2602</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yazlar uzuyor</Text><BeginOffset>2586</BeginOffset><EndOffset>2599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz hâlâ çok yavaşız</Text><BeginOffset>2603</BeginOffset><EndOffset>2623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>2625</BeginOffset><EndOffset>2632</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yazlar uzuyor ve biz hâlâ çok yavaşız</Text><BeginOffset>2586</BeginOffset><EndOffset>2623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir şey kalıcı olarak değişti</Text><BeginOffset>2633</BeginOffset><EndOffset>2662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yine de bir şey kalıcı olarak değişti</Text><BeginOffset>2625</BeginOffset><EndOffset>2662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün şehrimizde hiçbir sokak projesi, saat üçteki gölgesi çizilmeden onaylanmıyor</Text><BeginOffset>2664</BeginOffset><EndOffset>2746</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>çizilmeden</Text><BeginOffset>2723</BeginOffset><EndOffset>2733</EndOffset></Span></Conn>
    <Arg1><Span><Text>onaylanmıyor</Text><BeginOffset>2734</BeginOffset><EndOffset>2746</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saat üçteki gölgesi çizilmeden</Text><BeginOffset>2703</BeginOffset><EndOffset>2733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Bugün şehrimizde hiçbir sokak projesi, saat üçteki gölgesi çizilmeden onaylanmıyor</Text><BeginOffset>2664</BeginOffset><EndOffset>2746</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir köprünün ne kadar yük taşıyacağını sorduğumuz gibi, bir kaldırımın ne kadar serin kalacağını da soruyoruz</Text><BeginOffset>2748</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>2798</BeginOffset><EndOffset>2802</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir kaldırımın ne kadar serin kalacağını da soruyoruz</Text><BeginOffset>2804</BeginOffset><EndOffset>2857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir köprünün ne kadar yük taşıyacağını sorduğumuz</Text><BeginOffset>2748</BeginOffset><EndOffset>2797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir köprünün ne kadar yük taşıyacağını sorduğumuz gibi, bir kaldırımın ne kadar serin kalacağını da soruyoruz</Text><BeginOffset>2748</BeginOffset><EndOffset>2857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizden küçük bir ricam var</Text><BeginOffset>2859</BeginOffset><EndOffset>2885</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sizden küçük bir ricam var</Text><BeginOffset>2859</BeginOffset><EndOffset>2885</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir dahaki sıcak günde dışarı çıkın ve insanların caddenin hangi tarafından yürüdüğüne bakın</Text><BeginOffset>2887</BeginOffset><EndOffset>2979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2923</BeginOffset><EndOffset>2925</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir dahaki sıcak günde dışarı çıkın</Text><BeginOffset>2887</BeginOffset><EndOffset>2922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanların caddenin hangi tarafından yürüdüğüne bakın</Text><BeginOffset>2926</BeginOffset><EndOffset>2979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ve insanların caddenin hangi tarafından yürüdüğüne bakın</Text><BeginOffset>2923</BeginOffset><EndOffset>2979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nerede hızlandıklarını, nerede soluklandıklarını not edin</Text><BeginOffset>2981</BeginOffset><EndOffset>3038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>3040</BeginOffset><EndOffset>3045</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir dahaki sıcak günde dışarı çıkın ve insanların caddenin hangi tarafından yürüdüğüne bakın. Nerede hızlandıklarını, nerede soluklandıklarını not edin</Text><BeginOffset>2887</BeginOffset><EndOffset>3038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar şehrin gerçek haritasını her gün ayaklarıyla çiziyorlar</Text><BeginOffset>3046</BeginOffset><EndOffset>3107</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çünkü onlar şehrin gerçek haritasını her gün ayaklarıyla çiziyorlar</Text><BeginOffset>3040</BeginOffset><EndOffset>3107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen ağustosta, o ilk fotoğrafı çektiğim durağa geri döndüm</Text><BeginOffset>3109</BeginOffset><EndOffset>3169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçen ağustosta, o ilk fotoğrafı çektiğim durağa geri döndüm</Text><BeginOffset>3109</BeginOffset><EndOffset>3169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telefon direği hâlâ aynı yerde duruyor</Text><BeginOffset>3171</BeginOffset><EndOffset>3209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Telefon direği hâlâ aynı yerde duruyor</Text><BeginOffset>3171</BeginOffset><EndOffset>3209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemen yanında, mahalledeki meslek lisesinin öğrencileri tarafından eski yelken bezlerinden yapılmış, pek de güzel olmayan turuncu bir çatı var</Text><BeginOffset>3211</BeginOffset><EndOffset>3353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hemen yanında, mahalledeki meslek lisesinin öğrencileri tarafından eski yelken bezlerinden yapılmış, pek de güzel olmayan turuncu bir çatı var</Text><BeginOffset>3211</BeginOffset><EndOffset>3353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize kullanılmış bir motosiklet kadar paraya mal oldu</Text><BeginOffset>3355</BeginOffset><EndOffset>3408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hemen yanında, mahalledeki meslek lisesinin öğrencileri tarafından eski yelken bezlerinden yapılmış, pek de güzel olmayan turuncu bir çatı var. Bize kullanılmış bir motosiklet kadar paraya mal oldu</Text><BeginOffset>3211</BeginOffset><EndOffset>3408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altında iki hemşire, bir inşaat işçisi ve kucağında kocaman bir karpuz olan küçük bir çocuk oturuyordu</Text><BeginOffset>3410</BeginOffset><EndOffset>3512</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Altında iki hemşire, bir inşaat işçisi ve kucağında kocaman bir karpuz olan küçük bir çocuk oturuyordu</Text><BeginOffset>3410</BeginOffset><EndOffset>3512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbiri başının üstündeki şeyin farkında değildi</Text><BeginOffset>3514</BeginOffset><EndOffset>3562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hiçbiri başının üstündeki şeyin farkında değildi</Text><BeginOffset>3514</BeginOffset><EndOffset>3562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim işimde bir insanın alabileceği en büyük iltifat budur</Text><BeginOffset>3564</BeginOffset><EndOffset>3623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim işimde bir insanın alabileceği en büyük iltifat budur</Text><BeginOffset>3564</BeginOffset><EndOffset>3623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni dinlediğiniz için teşekkür ederim</Text><BeginOffset>3625</BeginOffset><EndOffset>3663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3643</BeginOffset><EndOffset>3647</EndOffset></Span></Conn>
    <Arg1><Span><Text>teşekkür ederim</Text><BeginOffset>3648</BeginOffset><EndOffset>3663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni dinlediğiniz</Text><BeginOffset>3625</BeginOffset><EndOffset>3642</EndOffset></Span></Arg2>
  </Relation>
</Document>
