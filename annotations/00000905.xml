<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıkarken</Text><BeginOffset>37</BeginOffset><EndOffset>45</EndOffset></Span></Conn>
    <Arg1><Span><Text>çoğunuz küçük ve penceresiz bir kutuya girdiniz</Text><BeginOffset>46</BeginOffset><EndOffset>93</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün buraya çıkarken</Text><BeginOffset>24</BeginOffset><EndOffset>45</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>94</BeginOffset><EndOffset>96</EndOffset></Span></Conn>
    <Arg1><Span><Text>çoğunuz küçük ve penceresiz bir kutuya girdiniz</Text><BeginOffset>46</BeginOffset><EndOffset>93</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatınızı hiç tanımadığınız birine emanet ettiniz</Text><BeginOffset>97</BeginOffset><EndOffset>147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve hayatınızı hiç tanımadığınız birine emanet ettiniz</Text><BeginOffset>94</BeginOffset><EndOffset>147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kişi benim</Text><BeginOffset>149</BeginOffset><EndOffset>161</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O kişi benim</Text><BeginOffset>149</BeginOffset><EndOffset>161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi iki yıldır asansör mühendisiyim ve işimi çok seviyorum</Text><BeginOffset>163</BeginOffset><EndOffset>223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>201</BeginOffset><EndOffset>203</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yirmi iki yıldır asansör mühendisiyim</Text><BeginOffset>163</BeginOffset><EndOffset>200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işimi çok seviyorum</Text><BeginOffset>204</BeginOffset><EndOffset>223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yirmi iki yıldır asansör mühendisiyim ve işimi çok seviyorum</Text><BeginOffset>163</BeginOffset><EndOffset>223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar bana hep aynı soruyu soruyorlar, bir davette mesleğimi öğrendiklerinde</Text><BeginOffset>225</BeginOffset><EndOffset>304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>öğrendiklerinde</Text><BeginOffset>289</BeginOffset><EndOffset>304</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar bana hep aynı soruyu soruyorlar</Text><BeginOffset>225</BeginOffset><EndOffset>265</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir davette mesleğimi öğrendiklerinde</Text><BeginOffset>267</BeginOffset><EndOffset>304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İnsanlar bana hep aynı soruyu soruyorlar, bir davette mesleğimi öğrendiklerinde</Text><BeginOffset>225</BeginOffset><EndOffset>304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halat koparsa ne olur</Text><BeginOffset>306</BeginOffset><EndOffset>327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>koparsa</Text><BeginOffset>312</BeginOffset><EndOffset>319</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne olur</Text><BeginOffset>320</BeginOffset><EndOffset>327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halat koparsa</Text><BeginOffset>306</BeginOffset><EndOffset>319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>320</BeginOffset><EndOffset>322</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevap biraz sıkıcı ve genellikle hayal kırıklığı yaratıyor. Kabini taşıyan altı ayrı halat var ve her biri tek başına bütün yükü kaldırabilecek güce sahip</Text><BeginOffset>329</BeginOffset><EndOffset>483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halat koparsa ne olur</Text><BeginOffset>306</BeginOffset><EndOffset>327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>348</BeginOffset><EndOffset>350</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevap biraz sıkıcı</Text><BeginOffset>329</BeginOffset><EndOffset>347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>genellikle hayal kırıklığı yaratıyor</Text><BeginOffset>351</BeginOffset><EndOffset>387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Cevap biraz sıkıcı ve genellikle hayal kırıklığı yaratıyor</Text><BeginOffset>329</BeginOffset><EndOffset>387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kabini taşıyan altı ayrı halat var ve her biri tek başına bütün yükü kaldırabilecek güce sahip</Text><BeginOffset>389</BeginOffset><EndOffset>483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>424</BeginOffset><EndOffset>426</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kabini taşıyan altı ayrı halat var</Text><BeginOffset>389</BeginOffset><EndOffset>423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her biri tek başına bütün yükü kaldırabilecek güce sahip</Text><BeginOffset>427</BeginOffset><EndOffset>483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>485</BeginOffset><EndOffset>489</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kabini taşıyan altı ayrı halat var ve her biri tek başına bütün yükü kaldırabilecek güce sahip</Text><BeginOffset>389</BeginOffset><EndOffset>483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>asansör sandığınızdan çok daha güvenli bir yer</Text><BeginOffset>490</BeginOffset><EndOffset>536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani asansör sandığınızdan çok daha güvenli bir yer</Text><BeginOffset>485</BeginOffset><EndOffset>536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim asıl derdim düşen asansörler değil, duran asansörler</Text><BeginOffset>538</BeginOffset><EndOffset>596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Benim asıl derdim düşen asansörler değil</Text><BeginOffset>538</BeginOffset><EndOffset>578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duran asansörler</Text><BeginOffset>580</BeginOffset><EndOffset>596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim asıl derdim düşen asansörler değil, duran asansörler</Text><BeginOffset>538</BeginOffset><EndOffset>596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size Nermin Hanım'ı tanıtayım</Text><BeginOffset>598</BeginOffset><EndOffset>627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size Nermin Hanım'ı tanıtayım</Text><BeginOffset>598</BeginOffset><EndOffset>627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi seksen bir yaşında ve dokuzuncu katta oturuyor</Text><BeginOffset>629</BeginOffset><EndOffset>683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>656</BeginOffset><EndOffset>658</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi seksen bir yaşında</Text><BeginOffset>629</BeginOffset><EndOffset>655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dokuzuncu katta oturuyor</Text><BeginOffset>659</BeginOffset><EndOffset>683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kendisi seksen bir yaşında ve dokuzuncu katta oturuyor</Text><BeginOffset>629</BeginOffset><EndOffset>683</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zihni pırıl pırıl ama dizleri artık merdivene izin vermiyor</Text><BeginOffset>685</BeginOffset><EndOffset>744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>703</BeginOffset><EndOffset>706</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zihni pırıl pırıl</Text><BeginOffset>685</BeginOffset><EndOffset>702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dizleri artık merdivene izin vermiyor</Text><BeginOffset>707</BeginOffset><EndOffset>744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>ama dizleri artık merdivene izin vermiyor</Text><BeginOffset>703</BeginOffset><EndOffset>744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış tam kırk üç gün evinden çıkamadı, binadaki asansörün küçük bir parçası kırıldığı için</Text><BeginOffset>746</BeginOffset><EndOffset>841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>837</BeginOffset><EndOffset>841</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen kış tam kırk üç gün evinden çıkamadı</Text><BeginOffset>746</BeginOffset><EndOffset>788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>binadaki asansörün küçük bir parçası kırıldığı</Text><BeginOffset>790</BeginOffset><EndOffset>836</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>binadaki asansörün küçük bir parçası kırıldığı için</Text><BeginOffset>790</BeginOffset><EndOffset>841</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parça yurt dışından gelecekti ve kimse ne zaman geleceğini bilmiyordu</Text><BeginOffset>843</BeginOffset><EndOffset>912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>873</BeginOffset><EndOffset>875</EndOffset></Span></Conn>
    <Arg1><Span><Text>Parça yurt dışından gelecekti</Text><BeginOffset>843</BeginOffset><EndOffset>872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse ne zaman geleceğini bilmiyordu</Text><BeginOffset>876</BeginOffset><EndOffset>912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Parça yurt dışından gelecekti ve kimse ne zaman geleceğini bilmiyordu</Text><BeginOffset>843</BeginOffset><EndOffset>912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir an durun ve bunu hayal edin</Text><BeginOffset>914</BeginOffset><EndOffset>945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>927</BeginOffset><EndOffset>929</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir an durun</Text><BeginOffset>914</BeginOffset><EndOffset>926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu hayal edin</Text><BeginOffset>930</BeginOffset><EndOffset>945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve bunu hayal edin</Text><BeginOffset>927</BeginOffset><EndOffset>945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktor ve berber randevularınız iptal</Text><BeginOffset>947</BeginOffset><EndOffset>984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Doktor ve berber randevularınız iptal</Text><BeginOffset>947</BeginOffset><EndOffset>984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Komşunuzun kapıyı çalmasını ve size ekmek getirmesini bekliyorsunuz</Text><BeginOffset>986</BeginOffset><EndOffset>1053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1014</BeginOffset><EndOffset>1016</EndOffset></Span></Conn>
    <Arg1><Span><Text>Komşunuzun kapıyı çalmasını</Text><BeginOffset>986</BeginOffset><EndOffset>1013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size ekmek getirmesini</Text><BeginOffset>1017</BeginOffset><EndOffset>1039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Doktor ve berber randevularınız iptal. Komşunuzun kapıyı çalmasını ve size ekmek getirmesini bekliyorsunuz</Text><BeginOffset>947</BeginOffset><EndOffset>1053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bir tür ev hapsi ve her gün binlerce insanın başına geliyor</Text><BeginOffset>1055</BeginOffset><EndOffset>1117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1075</BeginOffset><EndOffset>1077</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bir tür ev hapsi</Text><BeginOffset>1055</BeginOffset><EndOffset>1074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her gün binlerce insanın başına geliyor</Text><BeginOffset>1078</BeginOffset><EndOffset>1117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu bir tür ev hapsi ve her gün binlerce insanın başına geliyor</Text><BeginOffset>1055</BeginOffset><EndOffset>1117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim ustam garip bir adamdı</Text><BeginOffset>1119</BeginOffset><EndOffset>1147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Benim ustam garip bir adamdı</Text><BeginOffset>1119</BeginOffset><EndOffset>1147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makine dairesine girdiğinde ışığı kapatır ve beş dakika öylece otururdu</Text><BeginOffset>1149</BeginOffset><EndOffset>1220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girdiğinde</Text><BeginOffset>1166</BeginOffset><EndOffset>1176</EndOffset></Span></Conn>
    <Arg1><Span><Text>ışığı kapatır ve beş dakika öylece otururdu</Text><BeginOffset>1177</BeginOffset><EndOffset>1220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makine dairesine girdiğinde</Text><BeginOffset>1149</BeginOffset><EndOffset>1176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1191</BeginOffset><EndOffset>1193</EndOffset></Span></Conn>
    <Arg1><Span><Text>ışığı kapatır</Text><BeginOffset>1177</BeginOffset><EndOffset>1190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beş dakika öylece otururdu</Text><BeginOffset>1194</BeginOffset><EndOffset>1220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Makine dairesine girdiğinde ışığı kapatır ve beş dakika öylece otururdu</Text><BeginOffset>1149</BeginOffset><EndOffset>1220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana hep şunu derdi: "Çantayı bırak ve dinle</Text><BeginOffset>1222</BeginOffset><EndOffset>1266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1258</BeginOffset><EndOffset>1260</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çantayı bırak</Text><BeginOffset>1244</BeginOffset><EndOffset>1257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dinle</Text><BeginOffset>1261</BeginOffset><EndOffset>1266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bana hep şunu derdi: "Çantayı bırak ve dinle</Text><BeginOffset>1222</BeginOffset><EndOffset>1266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekten de, ilk yıl onun uyukladığından şüpheleniyordum</Text><BeginOffset>1269</BeginOffset><EndOffset>1326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1328</BeginOffset><EndOffset>1333</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gerçekten de, ilk yıl onun uyukladığından şüpheleniyordum</Text><BeginOffset>1269</BeginOffset><EndOffset>1326</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gün ben de duydum</Text><BeginOffset>1334</BeginOffset><EndOffset>1355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonra bir gün ben de duydum</Text><BeginOffset>1328</BeginOffset><EndOffset>1355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağlıklı bir motorun sesi yuvarlak ve hiç değişmiyor</Text><BeginOffset>1357</BeginOffset><EndOffset>1409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1392</BeginOffset><EndOffset>1394</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sağlıklı bir motorun sesi yuvarlak</Text><BeginOffset>1357</BeginOffset><EndOffset>1391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç değişmiyor</Text><BeginOffset>1395</BeginOffset><EndOffset>1409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1411</BeginOffset><EndOffset>1414</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sağlıklı bir motorun sesi yuvarlak ve hiç değişmiyor</Text><BeginOffset>1357</BeginOffset><EndOffset>1409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>incecik bir ıslık başlıyor, rulmanlardan biri aşınıyorsa</Text><BeginOffset>1415</BeginOffset><EndOffset>1471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>aşınıyorsa</Text><BeginOffset>1461</BeginOffset><EndOffset>1471</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama incecik bir ıslık başlıyor</Text><BeginOffset>1411</BeginOffset><EndOffset>1441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rulmanlardan biri aşınıyorsa</Text><BeginOffset>1443</BeginOffset><EndOffset>1471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1473</BeginOffset><EndOffset>1475</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama incecik bir ıslık başlıyor, rulmanlardan biri aşınıyorsa</Text><BeginOffset>1411</BeginOffset><EndOffset>1471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu ıslık arızadan haftalar önce ortaya çıkıyor</Text><BeginOffset>1476</BeginOffset><EndOffset>1522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Ve bu ıslık arızadan haftalar önce ortaya çıkıyor</Text><BeginOffset>1473</BeginOffset><EndOffset>1522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makine size derdini anlatıyor, onun dilini biliyorsanız</Text><BeginOffset>1524</BeginOffset><EndOffset>1579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>biliyorsanız</Text><BeginOffset>1567</BeginOffset><EndOffset>1579</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makine size derdini anlatıyor</Text><BeginOffset>1524</BeginOffset><EndOffset>1553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun dilini biliyorsanız</Text><BeginOffset>1555</BeginOffset><EndOffset>1579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Makine size derdini anlatıyor, onun dilini biliyorsanız</Text><BeginOffset>1524</BeginOffset><EndOffset>1579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki her binaya bir usta koyabilir miyiz</Text><BeginOffset>1581</BeginOffset><EndOffset>1621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>miyiz</Text><BeginOffset>1616</BeginOffset><EndOffset>1621</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elbette koyamayız</Text><BeginOffset>1623</BeginOffset><EndOffset>1640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki her binaya bir usta koyabilir miyiz</Text><BeginOffset>1581</BeginOffset><EndOffset>1621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1642</BeginOffset><EndOffset>1651</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elbette koyamayız</Text><BeginOffset>1623</BeginOffset><EndOffset>1640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikisi müzisyen olmak üzere altı kişilik bir ekip topladım ve şunu yaptık</Text><BeginOffset>1652</BeginOffset><EndOffset>1724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1710</BeginOffset><EndOffset>1712</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden ikisi müzisyen olmak üzere altı kişilik bir ekip topladım</Text><BeginOffset>1642</BeginOffset><EndOffset>1709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şunu yaptık</Text><BeginOffset>1713</BeginOffset><EndOffset>1724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve şunu yaptık</Text><BeginOffset>1710</BeginOffset><EndOffset>1724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gördüğünüz üzere, kibrit kutusundan biraz büyük</Text><BeginOffset>1726</BeginOffset><EndOffset>1773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Gördüğünüz üzere, kibrit kutusundan biraz büyük</Text><BeginOffset>1726</BeginOffset><EndOffset>1773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde bir mikrofon ve bir pil var ve motorun üstüne mıknatısla yapışıyor</Text><BeginOffset>1775</BeginOffset><EndOffset>1848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1810</BeginOffset><EndOffset>1812</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçinde bir mikrofon ve bir pil var</Text><BeginOffset>1775</BeginOffset><EndOffset>1809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>motorun üstüne mıknatısla yapışıyor</Text><BeginOffset>1813</BeginOffset><EndOffset>1848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçinde bir mikrofon ve bir pil var ve motorun üstüne mıknatısla yapışıyor</Text><BeginOffset>1775</BeginOffset><EndOffset>1848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk modelimiz bir felaketti</Text><BeginOffset>1850</BeginOffset><EndOffset>1877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk modelimiz bir felaketti</Text><BeginOffset>1850</BeginOffset><EndOffset>1877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çatıdaki güvercinleri arıza sanıyor ve beni gece üçte uyandırıyordu</Text><BeginOffset>1879</BeginOffset><EndOffset>1946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1915</BeginOffset><EndOffset>1917</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çatıdaki güvercinleri arıza sanıyor</Text><BeginOffset>1879</BeginOffset><EndOffset>1914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni gece üçte uyandırıyordu</Text><BeginOffset>1918</BeginOffset><EndOffset>1946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Çatıdaki güvercinleri arıza sanıyor ve beni gece üçte uyandırıyordu</Text><BeginOffset>1879</BeginOffset><EndOffset>1946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört kez söküp topladık</Text><BeginOffset>1948</BeginOffset><EndOffset>1974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>söküp</Text><BeginOffset>1960</BeginOffset><EndOffset>1965</EndOffset></Span></Conn>
    <Arg1><Span><Text>topladık</Text><BeginOffset>1966</BeginOffset><EndOffset>1974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört kez söküp</Text><BeginOffset>1948</BeginOffset><EndOffset>1965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>On dört kez söküp topladık</Text><BeginOffset>1948</BeginOffset><EndOffset>1974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yüz binayı dolaştık, yeterince ses kaydı biriktirmek için</Text><BeginOffset>1976</BeginOffset><EndOffset>2038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2034</BeginOffset><EndOffset>2038</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört yüz binayı dolaştık</Text><BeginOffset>1976</BeginOffset><EndOffset>2000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeterince ses kaydı biriktirmek</Text><BeginOffset>2002</BeginOffset><EndOffset>2033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dört yüz binayı dolaştık, yeterince ses kaydı biriktirmek için</Text><BeginOffset>1976</BeginOffset><EndOffset>2038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi sistem şöyle çalışıyor</Text><BeginOffset>2040</BeginOffset><EndOffset>2068</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi sistem şöyle çalışıyor</Text><BeginOffset>2040</BeginOffset><EndOffset>2068</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer ses yeniyse ve üç gün üst üste duyuluyorsa, bakımcının telefonuna bir mesaj gidiyor</Text><BeginOffset>2070</BeginOffset><EndOffset>2158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yeniyse</Text><BeginOffset>2079</BeginOffset><EndOffset>2086</EndOffset></Span></Conn>
    <Arg1><Span><Text>bakımcının telefonuna bir mesaj gidiyor</Text><BeginOffset>2119</BeginOffset><EndOffset>2158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer ses yeniyse</Text><BeginOffset>2070</BeginOffset><EndOffset>2086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2087</BeginOffset><EndOffset>2089</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer ses yeniyse</Text><BeginOffset>2070</BeginOffset><EndOffset>2086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç gün üst üste duyuluyorsa</Text><BeginOffset>2090</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>duyuluyorsa</Text><BeginOffset>2106</BeginOffset><EndOffset>2117</EndOffset></Span></Conn>
    <Arg1><Span><Text>bakımcının telefonuna bir mesaj gidiyor</Text><BeginOffset>2119</BeginOffset><EndOffset>2158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer ses yeniyse ve üç gün üst üste duyuluyorsa</Text><BeginOffset>2070</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2162</BeginOffset><EndOffset>2164</EndOffset></Span></Conn>
    <Arg1><Span><Text>bakımcının telefonuna bir mesaj gidiyor</Text><BeginOffset>2119</BeginOffset><EndOffset>2158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O</Text><BeginOffset>2160</BeginOffset><EndOffset>2161</EndOffset></Span><Span><Text>parçayı sipariş ediyor, asansör hâlâ çalışırken</Text><BeginOffset>2165</BeginOffset><EndOffset>2212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çalışırken</Text><BeginOffset>2202</BeginOffset><EndOffset>2212</EndOffset></Span></Conn>
    <Arg1><Span><Text>O da parçayı sipariş ediyor</Text><BeginOffset>2160</BeginOffset><EndOffset>2187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>asansör hâlâ çalışırken</Text><BeginOffset>2189</BeginOffset><EndOffset>2212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O da parçayı sipariş ediyor, asansör hâlâ çalışırken</Text><BeginOffset>2160</BeginOffset><EndOffset>2212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonuçlar umduğumuzdan iyi</Text><BeginOffset>2214</BeginOffset><EndOffset>2239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonuçlar umduğumuzdan iyi</Text><BeginOffset>2214</BeginOffset><EndOffset>2239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Takip ettiğimiz binalarda ortalama bekleme süresi on bir günden dört saate indi</Text><BeginOffset>2241</BeginOffset><EndOffset>2320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="gerçi">
    <Conn/>
    <Arg1><Span><Text>Takip ettiğimiz binalarda ortalama bekleme süresi on bir günden dört saate indi</Text><BeginOffset>2241</BeginOffset><EndOffset>2320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cihaz kusursuz değil ve bazı arızaları hâlâ kaçırıyor</Text><BeginOffset>2328</BeginOffset><EndOffset>2381</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2349</BeginOffset><EndOffset>2351</EndOffset></Span></Conn>
    <Arg1><Span><Text>cihaz kusursuz değil</Text><BeginOffset>2328</BeginOffset><EndOffset>2348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı arızaları hâlâ kaçırıyor</Text><BeginOffset>2352</BeginOffset><EndOffset>2381</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve bazı arızaları hâlâ kaçırıyor</Text><BeginOffset>2349</BeginOffset><EndOffset>2381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şey duyamıyoruz, sorun elektronik bir karttaysa</Text><BeginOffset>2383</BeginOffset><EndOffset>2437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>karttaysa</Text><BeginOffset>2428</BeginOffset><EndOffset>2437</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiçbir şey duyamıyoruz</Text><BeginOffset>2383</BeginOffset><EndOffset>2405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sorun elektronik bir karttaysa</Text><BeginOffset>2407</BeginOffset><EndOffset>2437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2439</BeginOffset><EndOffset>2442</EndOffset></Span></Conn>
    <Arg1><Span><Text>cihaz kusursuz değil ve bazı arızaları hâlâ kaçırıyor. Hiçbir şey duyamıyoruz, sorun elektronik bir karttaysa</Text><BeginOffset>2328</BeginOffset><EndOffset>2437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu bir başlangıç ve maliyeti bir akşam yemeğinden az</Text><BeginOffset>2443</BeginOffset><EndOffset>2495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2460</BeginOffset><EndOffset>2462</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bu bir başlangıç</Text><BeginOffset>2439</BeginOffset><EndOffset>2459</EndOffset></Span></Arg1>
    <Arg2><Span><Text>maliyeti bir akşam yemeğinden az</Text><BeginOffset>2463</BeginOffset><EndOffset>2495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama bu bir başlangıç ve maliyeti bir akşam yemeğinden az</Text><BeginOffset>2439</BeginOffset><EndOffset>2495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes daha yüksek ve daha parlak kuleler için hızlı asansörler tasarlamak istiyor</Text><BeginOffset>2497</BeginOffset><EndOffset>2579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>2581</BeginOffset><EndOffset>2585</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes daha yüksek ve daha parlak kuleler için hızlı asansörler tasarlamak istiyor</Text><BeginOffset>2497</BeginOffset><EndOffset>2579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şehirlerimiz, kırk yıl önce yapılmış ve sakinleriyle birlikte yaşlanmış apartmanlarla dolu</Text><BeginOffset>2586</BeginOffset><EndOffset>2676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2623</BeginOffset><EndOffset>2625</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırk yıl önce yapılmış</Text><BeginOffset>2600</BeginOffset><EndOffset>2622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sakinleriyle birlikte yaşlanmış</Text><BeginOffset>2626</BeginOffset><EndOffset>2657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Oysa şehirlerimiz, kırk yıl önce yapılmış ve sakinleriyle birlikte yaşlanmış apartmanlarla dolu</Text><BeginOffset>2581</BeginOffset><EndOffset>2676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana öyle geliyor ki mühendisliğin en değerli kısmı bakım</Text><BeginOffset>2678</BeginOffset><EndOffset>2735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bana öyle geliyor ki mühendisliğin en değerli kısmı bakım</Text><BeginOffset>2678</BeginOffset><EndOffset>2735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen hafta Nermin Hanım'a uğrayıp kapısını çaldım</Text><BeginOffset>2737</BeginOffset><EndOffset>2787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>uğrayıp</Text><BeginOffset>2764</BeginOffset><EndOffset>2771</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapısını çaldım</Text><BeginOffset>2772</BeginOffset><EndOffset>2787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen hafta Nermin Hanım'a uğrayıp</Text><BeginOffset>2737</BeginOffset><EndOffset>2771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Geçen hafta Nermin Hanım'a uğrayıp kapısını çaldım</Text><BeginOffset>2737</BeginOffset><EndOffset>2787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evde yoktu</Text><BeginOffset>2789</BeginOffset><EndOffset>2799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Evde yoktu</Text><BeginOffset>2789</BeginOffset><EndOffset>2799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pazara gitmişti</Text><BeginOffset>2801</BeginOffset><EndOffset>2816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Pazara gitmişti</Text><BeginOffset>2801</BeginOffset><EndOffset>2816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>2818</BeginOffset><EndOffset>2829</EndOffset></Span></Arg2>
  </Relation>
</Document>
