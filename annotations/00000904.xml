<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>51</BeginOffset><EndOffset>53</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, yaşadığım şehrin ana caddesi</Text><BeginOffset>18</BeginOffset><EndOffset>50</EndOffset></Span></Arg1>
    <Arg2><Span><Text>temmuzda öğle vakti bomboş</Text><BeginOffset>54</BeginOffset><EndOffset>80</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ve temmuzda öğle vakti bomboş</Text><BeginOffset>51</BeginOffset><EndOffset>80</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asfalt altmış derece ve tek bir ağaç yok</Text><BeginOffset>82</BeginOffset><EndOffset>122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>103</BeginOffset><EndOffset>105</EndOffset></Span></Conn>
    <Arg1><Span><Text>Asfalt altmış derece</Text><BeginOffset>82</BeginOffset><EndOffset>102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir ağaç yok</Text><BeginOffset>106</BeginOffset><EndOffset>122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Asfalt altmış derece ve tek bir ağaç yok</Text><BeginOffset>82</BeginOffset><EndOffset>122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi sağdaki dar sokağa bakın</Text><BeginOffset>124</BeginOffset><EndOffset>154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi sağdaki dar sokağa bakın</Text><BeginOffset>124</BeginOffset><EndOffset>154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orası kalabalık, çünkü gölgede</Text><BeginOffset>156</BeginOffset><EndOffset>186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>173</BeginOffset><EndOffset>178</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orası kalabalık</Text><BeginOffset>156</BeginOffset><EndOffset>171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gölgede</Text><BeginOffset>179</BeginOffset><EndOffset>186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Orası kalabalık, çünkü gölgede</Text><BeginOffset>156</BeginOffset><EndOffset>186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepimiz yolumuzu değiştiriyoruz, güneş tepeye çıktığında</Text><BeginOffset>188</BeginOffset><EndOffset>244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıktığında</Text><BeginOffset>234</BeginOffset><EndOffset>244</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepimiz yolumuzu değiştiriyoruz</Text><BeginOffset>188</BeginOffset><EndOffset>219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>güneş tepeye çıktığında</Text><BeginOffset>221</BeginOffset><EndOffset>244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>246</BeginOffset><EndOffset>249</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepimiz yolumuzu değiştiriyoruz, güneş tepeye çıktığında</Text><BeginOffset>188</BeginOffset><EndOffset>244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şehir planı bunu göstermiyor</Text><BeginOffset>250</BeginOffset><EndOffset>285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ama hiçbir şehir planı bunu göstermiyor</Text><BeginOffset>246</BeginOffset><EndOffset>285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yaz önce öğrencilerimle küçük bir ekip kurduk, gölgenin haritasını çıkarmak için</Text><BeginOffset>287</BeginOffset><EndOffset>370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>366</BeginOffset><EndOffset>370</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç yaz önce öğrencilerimle küçük bir ekip kurduk</Text><BeginOffset>287</BeginOffset><EndOffset>335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gölgenin haritasını çıkarmak</Text><BeginOffset>337</BeginOffset><EndOffset>365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Üç yaz önce öğrencilerimle küçük bir ekip kurduk, gölgenin haritasını çıkarmak için</Text><BeginOffset>287</BeginOffset><EndOffset>370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Amacımız her kaldırımı yürümek ve sıcaklığı kaydetmekti</Text><BeginOffset>372</BeginOffset><EndOffset>427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>403</BeginOffset><EndOffset>405</EndOffset></Span></Conn>
    <Arg1><Span><Text>her kaldırımı yürümek</Text><BeginOffset>381</BeginOffset><EndOffset>402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sıcaklığı kaydetmekti</Text><BeginOffset>406</BeginOffset><EndOffset>427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Amacımız her kaldırımı yürümek ve sıcaklığı kaydetmekti</Text><BeginOffset>372</BeginOffset><EndOffset>427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimizde ucuz termometreler ve tebeşirler vardı</Text><BeginOffset>429</BeginOffset><EndOffset>476</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Elimizde ucuz termometreler ve tebeşirler vardı</Text><BeginOffset>429</BeginOffset><EndOffset>476</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki ay boyunca ölçüp çizdik</Text><BeginOffset>478</BeginOffset><EndOffset>505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ölçüp</Text><BeginOffset>493</BeginOffset><EndOffset>498</EndOffset></Span></Conn>
    <Arg1><Span><Text>çizdik</Text><BeginOffset>499</BeginOffset><EndOffset>505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki ay boyunca ölçüp</Text><BeginOffset>478</BeginOffset><EndOffset>498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İki ay boyunca ölçüp çizdik</Text><BeginOffset>478</BeginOffset><EndOffset>505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fark tahmin ettiğimizden çok daha büyüktü</Text><BeginOffset>507</BeginOffset><EndOffset>548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Fark tahmin ettiğimizden çok daha büyüktü</Text><BeginOffset>507</BeginOffset><EndOffset>548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zengin semtlerde kaldırımların yarısı gölgedeydi, yoksul semtlerde ise bu oran onda birdi</Text><BeginOffset>550</BeginOffset><EndOffset>639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>617</BeginOffset><EndOffset>620</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zengin semtlerde kaldırımların yarısı gölgedeydi</Text><BeginOffset>550</BeginOffset><EndOffset>598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yoksul semtlerde</Text><BeginOffset>600</BeginOffset><EndOffset>616</EndOffset></Span><Span><Text>bu oran onda birdi</Text><BeginOffset>621</BeginOffset><EndOffset>639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>641</BeginOffset><EndOffset>643</EndOffset></Span></Conn>
    <Arg1><Span><Text>yoksul semtlerde ise bu oran onda birdi</Text><BeginOffset>600</BeginOffset><EndOffset>639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en çok yürüyenler oralarda oturuyor</Text><BeginOffset>644</BeginOffset><EndOffset>679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Ve en çok yürüyenler oralarda oturuyor</Text><BeginOffset>641</BeginOffset><EndOffset>679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer yaşlıysanız ve arabanız yoksa, eczaneye gitmek gerçek bir tehlike</Text><BeginOffset>681</BeginOffset><EndOffset>751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yaşlıysanız</Text><BeginOffset>686</BeginOffset><EndOffset>697</EndOffset></Span></Conn>
    <Arg1><Span><Text>eczaneye gitmek gerçek bir tehlike</Text><BeginOffset>717</BeginOffset><EndOffset>751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer yaşlıysanız</Text><BeginOffset>681</BeginOffset><EndOffset>697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>698</BeginOffset><EndOffset>700</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer yaşlıysanız</Text><BeginOffset>681</BeginOffset><EndOffset>697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arabanız yoksa</Text><BeginOffset>701</BeginOffset><EndOffset>715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>710</BeginOffset><EndOffset>715</EndOffset></Span></Conn>
    <Arg1><Span><Text>eczaneye gitmek gerçek bir tehlike</Text><BeginOffset>717</BeginOffset><EndOffset>751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer yaşlıysanız ve arabanız yoksa</Text><BeginOffset>681</BeginOffset><EndOffset>715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer yaşlıysanız ve arabanız yoksa, eczaneye gitmek gerçek bir tehlike</Text><BeginOffset>681</BeginOffset><EndOffset>751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki çözüm ne</Text><BeginOffset>753</BeginOffset><EndOffset>766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>764</BeginOffset><EndOffset>766</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağaç harika ama yirmi yılda büyüyor. Bizim o kadar vaktimiz yoktu. Bu yüzden limandan eski yelkenleri topladık ve balkonların arasına gerdik</Text><BeginOffset>777</BeginOffset><EndOffset>917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki çözüm ne</Text><BeginOffset>753</BeginOffset><EndOffset>766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>789</BeginOffset><EndOffset>792</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağaç harika</Text><BeginOffset>777</BeginOffset><EndOffset>788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi yılda büyüyor</Text><BeginOffset>793</BeginOffset><EndOffset>812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>ama yirmi yılda büyüyor</Text><BeginOffset>789</BeginOffset><EndOffset>812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim o kadar vaktimiz yoktu</Text><BeginOffset>814</BeginOffset><EndOffset>842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>844</BeginOffset><EndOffset>853</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim o kadar vaktimiz yoktu</Text><BeginOffset>814</BeginOffset><EndOffset>842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>limandan eski yelkenleri topladık ve balkonların arasına gerdik</Text><BeginOffset>854</BeginOffset><EndOffset>917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>888</BeginOffset><EndOffset>890</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden limandan eski yelkenleri topladık</Text><BeginOffset>844</BeginOffset><EndOffset>887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>balkonların arasına gerdik</Text><BeginOffset>891</BeginOffset><EndOffset>917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden limandan eski yelkenleri topladık ve balkonların arasına gerdik</Text><BeginOffset>844</BeginOffset><EndOffset>917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kumaş hafif ve kışın kolayca sökülüyor</Text><BeginOffset>919</BeginOffset><EndOffset>957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>931</BeginOffset><EndOffset>933</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kumaş hafif</Text><BeginOffset>919</BeginOffset><EndOffset>930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kışın kolayca sökülüyor</Text><BeginOffset>934</BeginOffset><EndOffset>957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>964</BeginOffset><EndOffset>966</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kumaş hafif ve kışın kolayca sökülüyor</Text><BeginOffset>919</BeginOffset><EndOffset>957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asma</Text><BeginOffset>959</BeginOffset><EndOffset>963</EndOffset></Span><Span><Text>işe yarıyor, sokak yelken için uygun değilse</Text><BeginOffset>967</BeginOffset><EndOffset>1011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>1004</BeginOffset><EndOffset>1011</EndOffset></Span></Conn>
    <Arg1><Span><Text>Asma da işe yarıyor</Text><BeginOffset>959</BeginOffset><EndOffset>978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sokak yelken için uygun değilse</Text><BeginOffset>980</BeginOffset><EndOffset>1011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Asma da işe yarıyor, sokak yelken için uygun değilse</Text><BeginOffset>959</BeginOffset><EndOffset>1011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şurada, kendi kendine tırmanan ve eylülde üzüm veren bir çatı görüyorsunuz</Text><BeginOffset>1013</BeginOffset><EndOffset>1087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1044</BeginOffset><EndOffset>1046</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi kendine tırmanan</Text><BeginOffset>1021</BeginOffset><EndOffset>1043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eylülde üzüm veren</Text><BeginOffset>1047</BeginOffset><EndOffset>1065</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şurada, kendi kendine tırmanan ve eylülde üzüm veren bir çatı görüyorsunuz</Text><BeginOffset>1013</BeginOffset><EndOffset>1087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bakımını mahalleli üstlendi, üzümler onlara kaldığı için</Text><BeginOffset>1089</BeginOffset><EndOffset>1145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1141</BeginOffset><EndOffset>1145</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bakımını mahalleli üstlendi</Text><BeginOffset>1089</BeginOffset><EndOffset>1116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üzümler onlara kaldığı</Text><BeginOffset>1118</BeginOffset><EndOffset>1140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bakımını mahalleli üstlendi, üzümler onlara kaldığı için</Text><BeginOffset>1089</BeginOffset><EndOffset>1145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün daha serin ve daha canlı on iki sokağa sahip bir mahallemiz var</Text><BeginOffset>1147</BeginOffset><EndOffset>1216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bugün daha serin ve daha canlı on iki sokağa sahip bir mahallemiz var</Text><BeginOffset>1147</BeginOffset><EndOffset>1216</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dükkânlar öğlen açık ve çocuklar dışarıda</Text><BeginOffset>1218</BeginOffset><EndOffset>1259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1239</BeginOffset><EndOffset>1241</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dükkânlar öğlen açık</Text><BeginOffset>1218</BeginOffset><EndOffset>1238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuklar dışarıda</Text><BeginOffset>1242</BeginOffset><EndOffset>1259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Dükkânlar öğlen açık ve çocuklar dışarıda</Text><BeginOffset>1218</BeginOffset><EndOffset>1259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar durup konuşuyorlar, pazardan dönerken</Text><BeginOffset>1261</BeginOffset><EndOffset>1307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>durup</Text><BeginOffset>1270</BeginOffset><EndOffset>1275</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuşuyorlar</Text><BeginOffset>1276</BeginOffset><EndOffset>1288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar durup</Text><BeginOffset>1261</BeginOffset><EndOffset>1275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dönerken</Text><BeginOffset>1299</BeginOffset><EndOffset>1307</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar durup konuşuyorlar</Text><BeginOffset>1261</BeginOffset><EndOffset>1288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pazardan dönerken</Text><BeginOffset>1290</BeginOffset><EndOffset>1307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İnsanlar durup konuşuyorlar, pazardan dönerken</Text><BeginOffset>1261</BeginOffset><EndOffset>1307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, bunu ben de beklemiyordum</Text><BeginOffset>1309</BeginOffset><EndOffset>1340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani, bunu ben de beklemiyordum</Text><BeginOffset>1309</BeginOffset><EndOffset>1340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önümüzdeki yazların daha sıcak olacağından kimsenin kuşkusu yok</Text><BeginOffset>1342</BeginOffset><EndOffset>1405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Önümüzdeki yazların daha sıcak olacağından kimsenin kuşkusu yok</Text><BeginOffset>1342</BeginOffset><EndOffset>1405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düşünüyorum ki gölge de su gibi bir kamu hizmeti sayılmalı</Text><BeginOffset>1407</BeginOffset><EndOffset>1465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="öyleyse">
    <Conn/>
    <Arg1><Span><Text>Düşünüyorum ki gölge de su gibi bir kamu hizmeti sayılmalı</Text><BeginOffset>1407</BeginOffset><EndOffset>1465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi sokağınıza çıkın ve ağaçları sayın</Text><BeginOffset>1467</BeginOffset><EndOffset>1507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1490</BeginOffset><EndOffset>1492</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendi sokağınıza çıkın</Text><BeginOffset>1467</BeginOffset><EndOffset>1489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağaçları sayın</Text><BeginOffset>1493</BeginOffset><EndOffset>1507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kendi sokağınıza çıkın ve ağaçları sayın</Text><BeginOffset>1467</BeginOffset><EndOffset>1507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize yazın, sonuç hoşunuza gitmezse</Text><BeginOffset>1509</BeginOffset><EndOffset>1544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gitmezse</Text><BeginOffset>1536</BeginOffset><EndOffset>1544</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bize yazın</Text><BeginOffset>1509</BeginOffset><EndOffset>1519</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuç hoşunuza gitmezse</Text><BeginOffset>1521</BeginOffset><EndOffset>1544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bize yazın, sonuç hoşunuza gitmezse</Text><BeginOffset>1509</BeginOffset><EndOffset>1544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Depomuzda hâlâ çok yelken var</Text><BeginOffset>1546</BeginOffset><EndOffset>1575</EndOffset></Span></Arg2>
  </Relation>
</Document>
